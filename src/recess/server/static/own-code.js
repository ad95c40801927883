// Lets Enter send a live game's code, which is shorter than a card's and has no pictures.
const GAME_CODE = /^\W*(\w\W*){5}$/;
const field = document.querySelector("input.code");
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !GAME_CODE.test(field.value)) return;
  event.preventDefault();
  document.querySelector("#join-game").click();
});
