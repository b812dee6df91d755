#include "sim/num.h"

double num_sin(double radians)
{
    double x = radians - 2 * NUM_PI * floor(radians / (2 * NUM_PI) + 0.5);
    if (fabs(x) > NUM_PI / 2)
        x = (x > 0 ? NUM_PI : -NUM_PI) - x;
    /* Taylor's series to x^15 is good to 1e-11 within a quarter turn. */
    static const double TERMS[] = {1.0 / 210, 1.0 / 156, 1.0 / 110, 1.0 / 72,
                                   1.0 / 42,  1.0 / 20,  1.0 / 6};
    double sum = 1;
    for (int i = 0; i < COUNT(TERMS); i++)
        sum = 1 - x * x * TERMS[i] * sum;
    return x * sum;
}

double num_cos(double radians)
{
    return num_sin(radians + NUM_PI / 2);
}

double num_pow(double base, double exponent)
{
    if (base == 0)
        return 0;
    double result = 1;
    while (exponent >= 1) {
        result *= base;
        exponent -= 1;
    }
    /* Each binary digit of the fraction stands for one more square root. */
    for (int digit = 0; digit < 32; digit++) {
        base = sqrt(base);
        exponent *= 2;
        if (exponent >= 1) {
            result *= base;
            exponent -= 1;
        }
    }
    return result;
}
