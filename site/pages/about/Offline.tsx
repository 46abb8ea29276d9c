import { useEffect } from "preact/hooks";
import { check, type Readiness, readiness } from "../../offline/installation";

const SAID: Record<Readiness, [state: string, more: string]> = {
  storing: ["Not ready offline yet.", "The site’s files are being stored on this device."],
  ready: ["Ready offline.", "It works with no connection, and your browser’s menu can install it as an app."],
  failed: ["Not ready offline.", "The site’s files could not all be stored. It will try at your next visit."],
  unsupported: ["Not ready offline.", "Here the browser does not let a site keep its files."],
};

export function Offline() {
  const [state, more] = SAID[readiness.value];
  useEffect(check, []);
  return (
    <>
      <p role="status">
        <b>{state}</b> {more}
      </p>
      <p>
        You can also keep the whole of it as one file, which opens with a double click. Fetching it takes a
        connection.
      </p>
      <a class="button primary" href="pushluck.html" download="pushluck.html">
        Download pushluck.html
      </a>
    </>
  );
}
