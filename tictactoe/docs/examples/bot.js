// A bot in any language: it reads a board such as X...O.... and prints a square from 1 to 9.
// Check it with: tictactoe check --command "node bot.js"
const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"];
require("readline").createInterface({ input: process.stdin }).on("line", (board) => {
  const marks = (line) => [...line].map((square) => board[square - 1]).sort().join("");
  const me = board.split("X").length > board.split("O").length ? "O" : "X";
  const urgent = LINES.find((line) => marks(line) === `.${me}${me}`)
    || LINES.find((line) => [".XX", ".OO"].includes(marks(line)));
  console.log([...(urgent || "513792468")].find((square) => board[square - 1] === "."));
});
