/* A fast Sudoku engine. README.md lists the calls. MIT OR Apache-2.0. */

#ifndef SUDOKU_H
#define SUDOKU_H

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Makes the call `name` on `text`, with options such as {"difficulty": "hard", "timeout": 2}.
 * All three are UTF-8, and the last two may be empty. Any number of threads may call at once.
 *
 * The result is never null. It is one of these, and must be given to sudoku_free:
 *
 *   {"answer": ...}
 *   {"failure": {"status": "unsolvable", "message": "...", "report": ...}}
 */
char *sudoku_call(const char *name, const char *text, const char *options_json);

/* Frees a result of sudoku_call. It does nothing with a null pointer. */
void sudoku_free(char *json);

#ifdef __cplusplus
}
#endif

#endif
