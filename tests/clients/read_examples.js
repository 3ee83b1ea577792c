// Runs each query on standard input through the JavaScript driver, and prints its rows as JSON.
const neo4j = require("neo4j-driver");

const plain = (key, value) => (neo4j.isDate(value) ? value.toString() : value);

async function main() {
  const queries = JSON.parse(require("fs").readFileSync(0, "utf8"));
  const driver = neo4j.driver(process.argv[2], neo4j.auth.basic("", ""), {
    disableLosslessIntegers: true,
  });
  const session = driver.session();
  const results = [];
  for (const [cypher, parameters] of queries) {
    const { records } = await session.run(cypher, parameters);
    results.push(records.map((record) => record.toObject()));
  }
  await driver.close();
  console.log(JSON.stringify(results, plain));
}

main();
