/* Replays: the one format of recordings, saved games and scores. See docs/replays.md. */
#ifndef STORE_REPLAY_REPLAY_H
#define STORE_REPLAY_REPLAY_H

#include "sim/match.h"
#include "store/field.h"

#include <stdio.h>

#define REPLAY_BUTTONS "LRUDFZXK" /* in the order of Button's bits */

enum {
    REPLAY_FORMAT = 1,
    REPLAY_MAX_MIB = 320, /* room for one player's longest line on each of TAPE_MAX_TICKS */
    REPLAY_MAX_LINE = 4096,
};

typedef enum {
    RANKED,
    UNRANKED_PRACTICE,
    UNRANKED_AUTOPILOT,
    UNRANKED_CHANGED_RULES,
    UNRANKED_CHEAT,
    UNRANKED_WINGMAN,   /* the autopilot has flown one ship of a Duo */
    UNRANKED_DISAGREED, /* a Duo's two programs came to different states */
    RANKING_COUNT
} Ranking;

/* As files spell them. */
extern const char *const RANKING_NAMES[RANKING_COUNT];

/* What a replay says of its game, apart from how it was played. Zeroed, it says nothing. */
typedef struct {
    int64_t date; /* seconds since 1970 */
    char name[NAME_SIZE];
    Day daily;               /* the day whose challenge this is */
    Ranking ranking;         /* only needed for what the Setup does not show */
    char partner[NAME_SIZE]; /* a Duo's second player, as `name` is its first; both are logins */
    bool has_users;
    uint32_t users[PLAYERS_MAX]; /* their user ids, as the kernel gave them */
} Label;

typedef struct {
    uint32_t ticks;
    int64_t score;
    int wave; /* 0 if not known */
    uint64_t hash;
} Outcome;

/* What follows the last input: nothing, a saved game's `check` line, or the `end` line. */
typedef enum { ENDING_NONE, ENDING_CHECK, ENDING_END } Ending;

typedef struct {
    const Rules *rules;
    Setup setup;
    Label label;
    Tape tape;
    Ending ending;
    Outcome outcome; /* as the ending has it */
    Outcome result;  /* as the header has it, with no hash */
} Replay;

/* The label's reason to leave a game unranked, or else the one that its setup shows. */
Ranking replay_ranking(const Rules *rules, const Setup *setup, const Label *label);

Outcome replay_outcome(const Rules *rules, const void *state);

/* Reads a file or a pipe. The tape is then the caller's; after a failure there is none to free. */
bool replay_read(const char *path, Replay *replay, Error *error);
bool replay_read_stream(FILE *file, const char *path, Replay *replay, Error *error);

/* The game before its first tick. It takes the replay's tape. */
Match *replay_start(Replay *replay);

/* Whether a match that has run out of ticks stands where the replay says that it should. */
bool replay_agrees(const Replay *replay, const Match *match, const char *path, Error *error);

/* replay_start, every tick, then replay_agrees. The match is the caller's either way. */
bool replay_play(Replay *replay, const char *path, Match **match, Error *error);

/* Writes a match as far as its current tick, as file_replace does. */
bool replay_write(const char *path, const Match *match, const Label *label, Error *error);

/* The rest serves saved games and scores. */

typedef enum { SALVAGED_NOTHING, SALVAGED_PART, SALVAGED_ALL } Salvaged;

/* Reads as far as the last sound ending. `error` is set unless that is the whole file. */
Salvaged replay_salvage(const char *path, Replay *replay, Error *error);

/*
 * The same, and plays it: an ending is sound only if the game agrees with it and with all those
 * before it. Unless nothing is salvaged the match is the caller's, and has the tape.
 */
Salvaged replay_restore(const char *path, Replay *replay, Match **match, Error *error);

/* As replay_salvage but for the tape, and of a large file it reads only the ends, if they are
 * sound. */
Salvaged replay_peek(const char *path, Replay *replay, Error *error);

/* A match as far as its current tick. The tape is only lent. */
Replay replay_of(const Match *match, const Label *label, Ending ending);

/* A FilePrinter for a Replay that has an ending. */
void replay_print(FILE *file, const void *data);

/* The pieces of that, for a replay that grows. */

/* Up to and including the `play` line. */
void replay_print_header(FILE *file, const Replay *replay);

/* One tick's input, as it stands in a line. */
Field replay_spell_input(Input input);

/* The input after the first `from` ticks, up to `to`. */
void replay_print_runs(FILE *file, const Tape *tape, uint32_t from, uint32_t to);
void replay_print_ending(FILE *file, Ending ending, const Outcome *outcome);

/* Those two, up to the outcome's ticks. */
void replay_print_input(FILE *file, const Tape *tape, uint32_t from, Ending ending,
                        const Outcome *outcome);

#endif
