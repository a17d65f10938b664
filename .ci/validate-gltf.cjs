// Runs the Khronos glTF validator on each file that is named, and fails on any error. `.ci/run` installs the package.
const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

const ERROR = 0;
const WARNING = 1;

async function issuesOf(bytes) {
  const report = await validateBytes(new Uint8Array(bytes), { maxIssues: 0, writeTimestamp: false });
  return report.issues.messages;
}

async function main(files) {
  if (files.length === 0) {
    throw new Error("Name the files to check.");
  }
  const broken = { asset: { version: "2.0" }, nodes: [{ mesh: 0 }] };
  if (!(await issuesOf(Buffer.from(JSON.stringify(broken)))).some((issue) => issue.severity === ERROR)) {
    throw new Error("The validator accepted a node whose mesh does not exist.");
  }
  for (const file of files) {
    const issues = await issuesOf(readFileSync(file));
    const errors = issues.filter((issue) => issue.severity === ERROR);
    const warnings = new Set(issues.filter((issue) => issue.severity === WARNING).map((issue) => issue.code));
    console.log(`${file}: ${errors.length} errors${warnings.size ? `; warnings: ${[...warnings].join(", ")}` : ""}`);
    errors.slice(0, 20).forEach((error) => console.log(`  ${error.code} at ${error.pointer}: ${error.message}`));
    if (errors.length > 0) {
      process.exitCode = 1;
    }
  }
}

main(process.argv.slice(2)).catch((failure) => {
  console.error(failure);
  process.exitCode = 2;
});
