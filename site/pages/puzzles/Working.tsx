import { useAnswer } from "../../engine/useAnswer";
import { Copy } from "../../shell/Share";
import { Blocks } from "../../ui/Blocks";
import { Answered } from "../../ui/WorkStatus";
import type { TabProps } from "./tab";

export function Working({ spec }: TabProps) {
  return (
    <Answered answer={useAnswer("working", { spec })}>
      {({ blocks, markdown }) => (
        <>
          <Blocks blocks={blocks} />
          <div class="row">
            <Copy label="Copy as Markdown" done="Markdown copied" text={async () => markdown} />
          </div>
        </>
      )}
    </Answered>
  );
}
