// Read the columns of integers that numbers.py writes.

const [MORE, SKIPPED, LAST] = [..."#<]"].map((character) => character.charCodeAt(0));

export function readPlain(text) {
  const numbers = new Int32Array(text.length);
  let [count, bits, shift] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < LAST) {
      bits |= (code - MORE - (code > SKIPPED ? 1 : 0)) << shift;
      shift += 5;
    } else {
      bits |= (code - LAST) << shift;
      numbers[count++] = (bits >>> 1) ^ -(bits & 1);
      bits = 0;
      shift = 0;
    }
  }
  return numbers.slice(0, count);
}

export function readSteps(text) {
  const numbers = readPlain(text);
  for (let row = 1; row < numbers.length; row++) numbers[row] += numbers[row - 1];
  return numbers;
}
