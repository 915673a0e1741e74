/* Calls the library as an app would, from several threads and with bad arguments. */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sudoku.h"

#define PUZZLE "..4.3......2.1.."
#define EMPTY_ROWS "..........................."

static void expect(const char *name, const char *text, const char *options, const char *wanted) {
  char *json = sudoku_call(name, text, options);
  if (!strstr(json, wanted)) {
    fprintf(stderr, "expected %s in %s\n", wanted, json);
    exit(1);
  }
  sudoku_free(json);
}

static void *play(void *unused) {
  expect("solve", PUZZLE, "", "{\"answer\":\"1243342143122134\"}");
  expect("generate", "", "{\"rules\": [\"killer\"], \"size\": 6}", "\"rules\":\"cage:");
  expect("hint", PUZZLE, "{\"language\": \"de\"}", "\"placements\":[{\"cell\":\"r1c1\",\"digit\":1}]");
  return unused;
}

int main(void) {
  pthread_t threads[4];
  for (int at = 0; at < 4; at++) pthread_create(&threads[at], NULL, play, NULL);
  for (int at = 0; at < 4; at++) pthread_join(threads[at], NULL);

  expect("solve", "11..............", "", "{\"failure\":{\"status\":\"conflict\"");
  expect("count", EMPTY_ROWS EMPTY_ROWS EMPTY_ROWS, "{\"limit\": 9000000000000, \"budget\": \"none\", \"timeout\": 0.05}", "gave-up");
  expect("validate", PUZZLE, "{\"rules-only\": true}", "\"status\":\"valid\"");
  expect(NULL, PUZZLE, "", "name is a null pointer");
  expect("solve", NULL, "", "text is a null pointer");
  expect("solve", PUZZLE, NULL, "options_json is a null pointer");
  expect("solve", "\xff", "", "text is not UTF-8");
  expect("solve", PUZZLE, "[1]", "no JSON object");
  expect("dance", PUZZLE, "", "there is no call");
  sudoku_free(NULL);
  return 0;
}
