// All that runs in the Lab's sandboxed frame: it starts a worker there, and passes messages both ways.
import { spawn } from "./spawn";

window.onmessage = ({ source, data: script, ports: [port] }) => {
  if (source !== parent || !port) return;
  const line = spawn(script, (message) => port.postMessage(message));
  port.onmessage = ({ data }) => line.post(data);
};
