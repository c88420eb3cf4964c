// A home-made checker that no pack knows. It writes each number up to its argument as a Roman numeral, and reads it back.
const NUMERALS = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

function write(number) {
  const [numeral, value] = NUMERALS.find(([, value]) => value <= number) ?? [];
  return numeral ? numeral + write(number - value) : "";
}

// The bug is planted, to give the tutorial a failure: this reads CD as C and D.
function read(text) {
  const [numeral, value] = NUMERALS.find(([numeral]) => numeral !== "CD" && text.startsWith(numeral)) ?? [];
  return numeral ? value + read(text.slice(numeral.length)) : 0;
}

const last = Number(process.argv[2] ?? 399);
let broken = 0;
for (let number = 1; number <= last; number++) {
  const numeral = write(number);
  if (read(numeral) === number) {
    console.log(`held ${number} as ${numeral}`);
  } else {
    broken += 1;
    console.log(`BROKE ${numeral}\n  wrote ${number}, read ${read(numeral)}`);
  }
}
console.log(`${last - broken} held, ${broken} broke`);
process.exitCode = broken > 0 ? 1 : 0;
