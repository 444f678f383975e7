// Four against four in Pokémon Showdown's engine: doubles, and one plain move.
// Usage: node risk_showdown.cjs FOLDER SECONDS, where FOLDER has @pkmn/sim installed.

const { createRequire } = require("node:module");
const path = require("node:path");

const [folder, seconds] = process.argv.slice(2);
const { Battle } = createRequire(path.resolve(folder, "index.js"))("@pkmn/sim");

const team = () => Array.from({ length: 4 }, (_, n) => ({ name: `E${n}`, species: "Eevee", ability: "Run Away", level: 50, moves: ["Tackle"] }));

function fight(number) {
  const battle = new Battle({ formatid: "gen9doublescustomgame", seed: `1,2,3,${number % 65536}` });
  battle.setPlayer("p1", { team: team() });
  battle.setPlayer("p2", { team: team() });
  while (!battle.ended) battle.makeChoices();
  return battle.log.filter((line) => line.startsWith("|move|")).length;
}

const cpu = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

function play(howLong) {
  const began = cpu();
  let [fights, attacks] = [0, 0];
  while (cpu() - began < howLong) attacks += fight(fights++);
  return { fights, attacks, seconds: cpu() - began };
}

play(Number(seconds)); // The engine is slow until it has been compiled.
console.log(JSON.stringify(play(Number(seconds))));
