// Four against four in Pokémon Showdown's engine, in doubles.
// Usage: node risk_showdown.cjs FOLDER SECONDS [TEAMS], where FOLDER has @pkmn/sim installed.
// TEAMS is JSON for two teams, whose moves are then picked at random. Without it, each has one plain move.

const { createRequire } = require("node:module");
const path = require("node:path");

const [folder, seconds, given] = process.argv.slice(2);
const { Battle, Dex } = createRequire(path.resolve(folder, "index.js"))("@pkmn/sim");

const plain = Array.from({ length: 4 }, (_, n) => ({ name: `E${n}`, species: "Eevee", ability: "Run Away", level: 50, moves: ["Tackle"] }));
// Its engine takes one ability, and only one that the video games have.
const playable = (one) => ({ ...one, ability: one.abilities.find((it) => Dex.abilities.get(it).exists) });
const teams = given ? JSON.parse(given).map((team) => team.map(playable)) : [plain, plain];

function choice(battle, side) {
  if (!given || !side.activeRequest?.active) return "default";
  const choices = side.activeRequest.active.map(({ moves }, place) => {
    if (side.active[place].fainted) return "pass";
    const move = battle.sample(moves.filter((it) => !it.disabled));
    const target = battle.actions.targetTypeChoices(move.target) ? ` ${battle.random(1, 3)}` : "";
    return `move ${moves.indexOf(move) + 1}${target}`;
  });
  return choices.join(", ");
}

function fight(number) {
  const battle = new Battle({ formatid: "gen9doublescustomgame", seed: `1,2,3,${number % 65536}` });
  battle.setPlayer("p1", { team: teams[0].map((it) => ({ ...it })) });
  battle.setPlayer("p2", { team: teams[1].map((it) => ({ ...it })) });
  while (!battle.ended) {
    const waiting = battle.sides.filter((side) => !side.activeRequest.wait);
    for (const [side, words] of waiting.map((it) => [it, choice(battle, it)])) {
      if (!battle.choose(side.id, words)) battle.choose(side.id, "default");
    }
  }
  const used = battle.log.filter((line) => line.startsWith("|move|"));
  return used.filter((line) => Dex.moves.get(line.split("|")[3]).category !== "Status").length;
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
