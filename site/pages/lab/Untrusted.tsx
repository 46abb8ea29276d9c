import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";

/** What is drawn from the sandbox's replies, which may be anything. */
export function Untrusted({ children }: { children: ComponentChildren }) {
  const [broken] = useErrorBoundary();
  if (!broken) return children;
  return (
    <p class="problem" role="alert">
      The code sent back something that cannot be shown.
    </p>
  );
}
