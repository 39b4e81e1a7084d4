import { useAsync } from "../components/use-async";

type More = typeof import("./more-routes");

let loaded: More | undefined;

/** The part of the app that a first board can do without. Once it has loaded, it is there with no wait. */
export function useMore(): { more?: More; failed?: boolean } {
  const { failed } = useAsync(async () => {
    loaded ??= await import("./more-routes");
  }, []);
  return { more: loaded, failed };
}
