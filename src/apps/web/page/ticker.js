// A hidden page gets no frames, and its timers slow to one a minute. A worker's keep their pace.
const tickMs = 50;
setInterval(() => postMessage(null), tickMs);
