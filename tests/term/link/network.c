#include "term/link/network.h"

#include "base/text.h"
#include "support/meter.h"
#include "support/servers.h"
#include "term/link/connection.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <math.h>
#include <net/if.h>
#include <netinet/ip.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <linux/if_tun.h>

#define SERVER "192.0.2.1"
#define CLIENT "192.0.2.2"
#define SAMPLE_SECONDS 0.004
#define LINGER_SECONDS 0.2 /* for the last logins to say that they have closed */

enum { PACKET_SIZE = 2048 };

/* Shared with the router. Ports are the client's, unless named otherwise. */
typedef struct {
    atomic_int port, server_port, cut_port;
    atomic_uint first_byte, carried; /* toward that port, in TCP's sequence numbers */
} Controls;

typedef struct {
    int space, tunnel;
} Side;

struct Network {
    int home;
    Side server, client;
    double kbit, delay;
    Controls *controls;
    pid_t router;
    int leash;
    Process sshd;
};

static void configure_device(const char *name, unsigned long request, const char *address)
{
    struct ifreq device = {.ifr_flags = IFF_UP};
    text_format(device.ifr_name, sizeof device.ifr_name, "%s", name);
    if (address)
        memcpy(&device.ifr_addr, &(struct sockaddr_in){AF_INET, 0, {inet_addr(address)}},
               sizeof device.ifr_addr);
    const int control = socket(AF_INET, SOCK_DGRAM, 0);
    must(ioctl(control, request, &device) == 0, name);
    close(control);
}

static int own_space(void)
{
    return open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC);
}

/* Leaves the caller on that side. */
static bool open_side(Side *side, const char *address, const char *peer)
{
    struct ifreq tunnel = {.ifr_name = "wire", .ifr_flags = IFF_TUN | IFF_NO_PI};
    if (unshare(CLONE_NEWNET) != 0)
        return false;
    *side = (Side){own_space(), open("/dev/net/tun", O_RDWR | O_CLOEXEC | O_NONBLOCK)};
    if (ioctl(side->tunnel, TUNSETIFF, &tunnel) != 0)
        return false;
    configure_device("lo", SIOCSIFFLAGS, NULL);
    configure_device("wire", SIOCSIFADDR, address);
    configure_device("wire", SIOCSIFDSTADDR, peer);
    configure_device("wire", SIOCSIFFLAGS, NULL);
    return true;
}

/* False unless it is TCP over IPv4. `load` is what follows the headers. */
static bool read_header(const char *packet, size_t size, struct tcphdr *tcp, unsigned *load)
{
    struct iphdr ip;
    if (size < sizeof ip + sizeof *tcp)
        return false;
    memcpy(&ip, packet, sizeof ip);
    memcpy(tcp, packet + sizeof ip, sizeof *tcp);
    *load = (unsigned)(size - sizeof ip - sizeof(uint32_t) * tcp->doff);
    return ip.version == IPVERSION && ip.protocol == IPPROTO_TCP;
}

static void take_packets(const Network *network, bool toward_client, Wire *wire)
{
    Controls *controls = network->controls;
    const int tunnel = toward_client ? network->server.tunnel : network->client.tunnel;
    char packet[PACKET_SIZE];
    struct tcphdr tcp;
    unsigned load;
    for (ssize_t size; (size = read(tunnel, packet, sizeof packet)) > 0;) {
        if (!read_header(packet, (size_t)size, &tcp, &load) ||
            ntohs(toward_client ? tcp.dest : tcp.source) == controls->cut_port)
            continue;
        if (toward_client && tcp.syn) {
            controls->carried = controls->first_byte = ntohl(tcp.seq) + 1;
            controls->server_port = ntohs(tcp.source);
            controls->port = ntohs(tcp.dest);
        }
        wire_send(wire, packet, (size_t)size, toward_client ? network->kbit : 0, 0);
    }
}

/* From the end of the slow stretch to the start of the long one. */
static void pass_on(const Network *network, Wire *slow, Wire *long_way)
{
    struct tcphdr tcp;
    unsigned load;
    for (const Packet *packet; (packet = wire_receive(slow));) {
        const char *bytes = slow->bytes + packet->start;
        if (read_header(bytes, packet->size, &tcp, &load) && load > 0 &&
            ntohs(tcp.dest) == network->controls->port)
            network->controls->carried = ntohl(tcp.seq) + load;
        wire_send(long_way, bytes, packet->size, 0, network->delay);
    }
}

static void deliver(Wire *wire, int tunnel)
{
    for (const Packet *packet; (packet = wire_receive(wire));)
        must(write(tunnel, wire->bytes + packet->start, packet->size) > 0, "tunnel");
}

static void route(const Network *network, int leash)
{
    Wire slow[2] = {0}, long_way[2] = {0}; /* by whether it is toward the client */
    for (double end = INFINITY; clock_seconds() < end;) {
        double due = fmin(end, clock_seconds() + 1);
        for (int way = 0; way < 2; way++)
            due = fmin(due, fmin(wire_due(&slow[way]), wire_due(&long_way[way])));
        struct pollfd watched[] = {{network->server.tunnel, POLLIN},
                                   {network->client.tunnel, POLLIN},
                                   {isinf(end) ? leash : -1, POLLIN}};
        poll(watched, COUNT(watched), (int)ceil(fmax(0, due - clock_seconds()) * 1000));
        if (watched[2].revents)
            end = clock_seconds() + LINGER_SECONDS;
        for (int way = 0; way < 2; way++) {
            take_packets(network, way, &slow[way]);
            pass_on(network, &slow[way], &long_way[way]);
            deliver(&long_way[way], way ? network->client.tunnel : network->server.tunnel);
        }
    }
}

static void start_router(Network *network)
{
    int leash[2] = {-1, -1};
    network->controls =
        mmap(NULL, sizeof(Controls), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must(network->controls != MAP_FAILED && pipe2(leash, O_CLOEXEC) == 0, "router");
    network->router = fork();
    must(network->router >= 0, "fork");
    if (network->router == 0) {
        close(leash[1]);
        route(network, leash[0]);
        _exit(0);
    }
    close(leash[0]);
    network->leash = leash[1];
}

static void go_home(Network *network)
{
    const int descriptors[] = {network->server.space, network->server.tunnel, network->client.space,
                               network->client.tunnel, network->home};
    setns(network->home, CLONE_NEWNET);
    for (int i = 0; i < COUNT(descriptors); i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
    free(network);
}

Network *network_open(double kbit, double rtt_ms)
{
    Network *network = xcalloc(1, sizeof *network);
    *network = (Network){own_space(), {-1, -1}, {-1, -1}, kbit, rtt_ms / 2000};
    if (!open_side(&network->client, CLIENT, SERVER) ||
        !open_side(&network->server, SERVER, CLIENT)) {
        go_home(network);
        return NULL;
    }
    start_router(network);
    network->sshd = sshd_start_at(SERVER);
    return network;
}

void network_close(Network *network)
{
    network_mend(network);
    close(network->leash);
    waitpid(network->router, NULL, 0);
    process_stop(&network->sshd);
    munmap(network->controls, sizeof(Controls));
    go_home(network);
}

Pty *network_log_in(Network *network, const char *command, PtyOptions options)
{
    must(setns(network->client.space, CLONE_NEWNET) == 0, "setns");
    Pty *pty = pty_start(SSH("-t", SSH_HOST, "cd;", command), options);
    must(setns(network->server.space, CLONE_NEWNET) == 0, "setns");
    return pty;
}

void network_cut(Network *network)
{
    network->controls->cut_port = network->controls->port;
}

void network_mend(Network *network)
{
    network->controls->cut_port = 0;
}

Backlog network_measure(Network *network, Pty *pty, double seconds)
{
    const Controls *controls = network->controls;
    char ends[64];
    Connection *connection = connection_find(text_format(
        ends, sizeof ends, CLIENT " %d " SERVER " %d", controls->port, controls->server_port));
    must(connection, "the login's connection");
    const int most = (int)(seconds / SAMPLE_SECONDS) + 1;
    double *times = xcalloc(most, sizeof *times), *ages = xcalloc(most, sizeof *ages);
    uint64_t *written = xcalloc(most, sizeof *written);
    int count = 0, oldest = 0;
    for (const double end = clock_seconds() + seconds; count < most && clock_seconds() < end;) {
        Traffic traffic;
        must(connection_read(connection, &traffic), "the login's connection");
        times[count] = clock_seconds();
        written[count] = traffic.written;
        while (oldest < count && written[oldest] <= controls->carried - controls->first_byte)
            oldest++;
        ages[count] = times[count] - times[oldest];
        count++;
        pty_run(pty, SAMPLE_SECONDS);
    }
    const Backlog backlog = {meter_percentile(ages, count, 0.95), meter_percentile(ages, count, 1)};
    free(times);
    free(ages);
    free(written);
    connection_free(connection);
    return backlog;
}
