/** What the scripted model writes in plan-snake.ts. */
export const SNAKE_FILES = {
  "index.html": `<!doctype html>
<meta charset="utf-8">
<title>Snake</title>
<link rel="stylesheet" href="style.css">
<p>Score: <span id="score">0</span></p>
<canvas id="board" width="400" height="400"></canvas>
<script src="game.js"></script>
`,
  "style.css": `body { display: grid; place-items: center; background: #111; color: #eee; font: 20px system-ui; }
canvas { background: #222; }
`,
  "game.js": `const board = document.getElementById("board").getContext("2d");
const TURNS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const anywhere = () => [0, 0].map(() => Math.floor(Math.random() * 20));
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
let snake = [[10, 10]];
let heading = TURNS.ArrowRight;
let food = anywhere();

addEventListener("keydown", ({ key }) => {
  heading = TURNS[key] ?? heading;
});
setInterval(() => {
  const head = snake[0].map((value, axis) => (value + heading[axis] + 20) % 20);
  snake = snake.some((part) => same(part, head)) ? [head] : [head, ...snake];
  if (same(head, food)) food = anywhere();
  else if (snake.length > 1) snake.pop();
  document.getElementById("score").textContent = snake.length - 1;
  board.clearRect(0, 0, 400, 400);
  for (const part of [food, ...snake]) {
    board.fillStyle = part === food ? "tomato" : "limegreen";
    board.fillRect(part[0] * 20, part[1] * 20, 19, 19);
  }
}, 120);
`,
};
