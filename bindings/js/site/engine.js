// The engine as WebAssembly in Workers, in place of the file that asks `sudoku play`.

import "./offline.js";

import { language, say } from "./words.js";

/** @typedef {{isRefusal: boolean, answer: any}} Outcome */

/** A slow question must not hold up a quick one, so each takes a Worker to itself. */
const MOST_WORKERS = 3;

/** @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} The questions that wait for a Worker. */
const queue = [];
let busy = 0;

/** No command line has named a puzzle. */
export async function launch() {
  idle.push(newWorker());
  return null;
}

/**
 * Passes on a `GameRequest` of the library, and gives back its reply or its refusal.
 * @param {object} question
 * @param {AbortSignal} [signal]
 */
export async function send(question, signal) {
  const request = JSON.stringify(question);
  while (busy >= MOST_WORKERS) await new Promise((resume) => queue.push(() => resume(undefined)));
  busy += 1;
  try {
    signal?.throwIfAborted();
    return await ask(idle.pop() ?? newWorker(), request, signal);
  } finally {
    busy -= 1;
    queue.shift()?.();
  }
}

/**
 * @param {Worker} worker
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome>}
 */
function ask(worker, request, signal) {
  return new Promise((resolve, reject) => {
    /** @type {(reason: unknown) => void} Only ending a Worker stops its search. */
    const fail = (reason) => {
      worker.terminate();
      reject(reason);
    };
    const abort = () => fail(signal?.reason);
    signal?.addEventListener("abort", abort);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new Error(say("page-engine-failed")));
    };
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") return fail(new Error(data === "too-old" ? say("page-too-old") : say("page-engine-failed")));
      signal?.removeEventListener("abort", abort);
      idle.push(worker);
      resolve({ isRefusal: data.isRefusal, answer: JSON.parse(data.json) });
    };
    worker.postMessage({ request, language });
  });
}

function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // One that fails before its first question must not be asked it.
  worker.onerror = () => idle.splice(0);
  return worker;
}
