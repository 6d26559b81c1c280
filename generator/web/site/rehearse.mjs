// Runs browser/rehearse.py under Pyodide, in the folder that rehearsal.py has filled.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("runtime/pyodide.mjs"));
const python = await loadPyodide();
const run = (name) =>
  python.runPython(readFileSync(new URL(`browser/${name}.py`, import.meta.url), "utf8"));

try {
  run("start"); // for its imports, which come before any bundle is unpacked
  python.mountNodeFS("/rehearsal", process.cwd());
  python.FS.chdir("/rehearsal");
  run("rehearse");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
