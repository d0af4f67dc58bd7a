// Loaded into the server's process. It notes how long the thread was busy in each twentieth of a second, whatever with.
let last = performance.eventLoopUtilization();
let busyMs = [];
let peakBytes = 0;

setInterval(() => {
  const now = performance.eventLoopUtilization();
  busyMs.push(now.active - last.active);
  last = now;
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}, 50).unref();

process.on('message', () => {
  process.send({ busyMs, peakBytes, cpu: process.cpuUsage() });
  busyMs = [];
});
process.channel.unref();
