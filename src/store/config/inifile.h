/* An INI file as a list of lines, so that one can change and the others stay byte for byte. */
#ifndef STORE_CONFIG_INIFILE_H
#define STORE_CONFIG_INIFILE_H

#include "base/error.h"

#include <stdio.h>

enum { INIFILE_MAX_KIB = 256, INIFILE_WORD_SIZE = 64 };

/* Any other line is blank or a comment. */
typedef enum { LINE_OTHER, LINE_HEADING, LINE_ENTRY, LINE_BAD } LineKind;

typedef struct {
    char *text;
    const char *ending; /* "" on a last line that has none */
    LineKind kind;
    char section[INIFILE_WORD_SIZE]; /* that the line is in */
    char name[INIFILE_WORD_SIZE];
    char *value;                   /* of an entry, without quotes */
    size_t value_start, value_end; /* in the text, with them */
} IniLine;

/* A zeroed one is empty. */
typedef struct {
    IniLine *lines;
    int count;
    bool bom;
} IniFile;

/* After a failure the file is empty. */
bool inifile_read(IniFile *ini, const char *path, Error *error);
void inifile_free(IniFile *ini);

/* Changes an entry wherever it appears, or else adds it, and its section if need be. */
void inifile_set(IniFile *ini, const char *section, const char *name, const char *value);

/* Removes an entry, and its heading too if no other entry is left under it. */
void inifile_remove(IniFile *ini, const char *section, const char *name);

/* A FilePrinter. */
void inifile_print(FILE *file, const void *data);

#endif
