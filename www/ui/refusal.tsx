import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";

/** Gives the reason why the last attempt was refused, and a way to attempt an action and learn if it was done. */
export function useRefusal(): [string | undefined, (action: () => void) => boolean] {
  const [refusal, setRefusal] = useState<string>();
  const attempt = (action: () => void) => {
    try {
      action();
      setRefusal(undefined);
      return true;
    } catch (error) {
      setRefusal(messageOf(error));
      return false;
    }
  };
  return [refusal, attempt];
}

export function Refusal({ message }: { message?: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [message]);
  return message ? (
    <p class="refusal" role="alert" ref={element}>
      {message}
    </p>
  ) : null;
}
