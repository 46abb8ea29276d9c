import "./about.css";
import notices from "built:notices";
import { hosted } from "../../offline/installation";
import { Offline } from "./Offline";

export function About() {
  return (
    <article class="prose">
      <h1>About pushluck</h1>
      <p class="lede">It plays push-your-luck dice games, and works out when to stop.</p>
      <section>
        <h2>Use it offline</h2>
        {hosted ? (
          <Offline />
        ) : (
          <p>
            This is the one-file edition, which needs no connection. A link made here points to this file. To
            open it elsewhere, put the part from the # onwards after the address of any other copy.
          </p>
        )}
      </section>
      <section>
        <h2>Privacy</h2>
        <p>
          The dice are rolled and the games are solved on your device, by Python running inside this page.
          Nothing you enter is uploaded, logged or stored. There are no cookies and no analytics. The page
          fetches its own files, and a security policy makes the browser refuse any other connection.
        </p>
        <p>
          What is on the screen is kept in the address, after the #. Browsers do not send that part to a
          server. It goes only into your own history, and wherever you paste it. The tab’s history also holds
          your typed answers, so that a reload loses nothing.
        </p>
        <p>
          There is one exception, and it is off until you turn it on. “Remember on this device”, on the
          Practice page, keeps your counts of right and missed questions in this browser. It keeps no answers
          and sends nothing, and Forget removes it.
        </p>
        <p>
          Code in the Lab runs only when you press Run, in a sandbox with no network and no access to this
          site’s storage.
        </p>
      </section>
      <section class="notices">
        <h2>Licences</h2>
        {notices.map(({ name, licence, text }) => (
          <details key={name}>
            <summary>
              {name} <span class="faint">{licence}</span>
            </summary>
            <pre>{text}</pre>
          </details>
        ))}
      </section>
    </article>
  );
}
