// A plain script, so that it runs even where modules cannot: from a file, or in an old browser.
(function () {
  var main = new URL("main.js", document.currentScript.src).href;

  function fail(error) {
    console.error(error);
    var retry = document.getElementById("retry");
    retry.onclick = function () {
      location.reload();
    };
    document.body.dataset.state = "failed";
    retry.focus();
  }

  if (location.protocol === "file:") {
    document.body.dataset.state = "file";
  } else if (!window.WebAssembly || !window.DecompressionStream) {
    document.getElementById("reason").textContent = "Recess needs a newer browser, with WebAssembly turned on.";
    fail("This browser lacks WebAssembly or DecompressionStream");
  } else {
    import(main)
      .then(function (module) {
        return module.started;
      })
      .then(function (arcade) {
        return arcade.loop.ended;
      })
      .catch(fail);
  }
})();
