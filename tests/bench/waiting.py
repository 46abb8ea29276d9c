"""Timing the page from inside it."""

# The milliseconds from running `act` until `is_done` holds. Both are JavaScript.
_TIMED = """async () => {{
    const began = performance.now(), $ = (selector) => document.querySelector(selector);
    {act};
    await new Promise((done) => new MutationObserver((_, watch) => ({is_done}) && done(watch.disconnect()))
        .observe(document.body, {{ subtree: true, childList: true, attributes: true, characterData: true }}));
    return performance.now() - began;
}}"""


def timed(page, act, is_done):
    return page.evaluate(_TIMED.format(act=act, is_done=is_done))
