import { satisfies } from "semver";
import { expect, it } from "vitest";
import project from "../package.json";
import lock from "../package-lock.json";

const upTo = (count) => [...Array(count).keys()];

it("engines allows just those versions of Node.js that every package allows", () => {
  // npm leaves out an optional package that does not fit.
  const ranges = Object.entries(lock.packages).flatMap(([path, { engines, optional }]) =>
    path && !optional ? (engines?.node ?? []) : [],
  );
  const versions = upTo(32).flatMap((major) => upTo(30).map((minor) => `${major}.${minor}.0`));
  const allowedBy = (all) => versions.filter((version) => all.every((range) => satisfies(version, range)));
  expect(allowedBy([project.engines.node])).toEqual(allowedBy([...new Set(ranges)]));
});
