// Starts Pyodide on files that we have fetched ourselves.
export async function startPython(downloads) {
  const folder = new URL(downloads.contents.pyodide, import.meta.url);
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, library] = await Promise.all([
    import(new URL("loader.js", folder)),
    import(new URL("module.js", folder)),
    downloads.unpack(`${downloads.contents.pyodide}wasm.bin`),
    downloads.unpack("library.bin"),
  ]);

  // Pyodide's loader can only fetch these two for itself, with no progress, and it hangs if one fails.
  const ready = new Map([
    [`${folder}pyodide.asm.wasm`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [`${folder}python_stdlib.zip`, new Response(library)],
  ]);
  const networkFetch = globalThis.fetch;
  globalThis.fetch = async (address, options) => ready.get(String(address)) ?? networkFetch(address, options);
  try {
    // It also hangs if the browser refuses the WebAssembly, so that is tried here first.
    await WebAssembly.compileStreaming(ready.values().next().value.clone());
    return await loadPyodide({
      indexURL: folder.href,
      packageBaseUrl: folder.href,
      lockFileContents: downloads.contents.lock,
      createPyodideModule,
    });
  } finally {
    globalThis.fetch = networkFetch;
  }
}
