// @ts-check
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { EsbuildPlugin } from "esbuild-loader";
import HtmlPlugin from "html-webpack-plugin";
import CssPlugin from "mini-css-extract-plugin";
import webpack from "webpack";

/** @type {(path: string) => string} */
const at = (path) => resolve(import.meta.dirname, path);

const typescript = { test: /\.tsx?$/, loader: "esbuild-loader", options: { target: "es2022" } };
const styles = { test: /\.css$/, use: [CssPlugin.loader, "css-loader"] };
const manual = { test: /\.md$/, loader: at("scripts/manual-loader.mjs") };
const pageRules = [typescript, styles, manual, { test: /\.(csv|md|txt)$/, type: "asset/source" }];

const heldWasm = { test: /\.wasm$/, type: "asset/bytes", loader: at("scripts/gzip-loader.cjs") };

/** @type {webpack.Configuration} */
const common = {
  mode: "production",
  context: at("."),
  stats: "errors-warnings",
  performance: false,
  module: { rules: [typescript] },
  experiments: { css: false, asyncWebAssembly: false },
  optimization: { minimizer: [new EsbuildPlugin({ target: "es2022", css: true })] },
};

/** @type {(sources: string) => string} */
const policy = (sources) =>
  `default-src 'none'; ${sources}; worker-src blob:; img-src data: blob:; base-uri 'none'; form-action 'none'`;

/** The page holds this script as text and starts workers from a blob, which binds them to the page's policy. */
const worker = {
  ...common,
  name: "worker",
  target: "webworker",
  entry: "./www/engine/web-worker.ts",
  output: { path: at("build"), filename: "web-worker.txt", iife: true },
  optimization: { minimizer: [new EsbuildPlugin({ target: "es2022", include: /\.txt$/ })] },
};

const site = {
  ...common,
  name: "site",
  dependencies: ["worker"],
  entry: "./www/main.tsx",
  // Webpack's own minimiser is slower than esbuild, but drops the unused parts of libraries from the first screen.
  optimization: { minimizer: ["...", new EsbuildPlugin({ target: "es2022", css: true, include: /\.css$/ })] },
  output: { path: at("dist/site"), filename: "[name].[contenthash:8].js", publicPath: "" },
  module: {
    rules: [
      ...pageRules,
      { test: /\.woff2$/, type: "asset/resource" },
      { test: /\.wasm$/, type: "asset/resource", generator: { filename: "[name].wasm?[contenthash:8]" } },
    ],
  },
  plugins: [
    new CssPlugin({ filename: "[name].[contenthash:8].css", ignoreOrder: true }),
    new HtmlPlugin({
      template: "www/index.ejs",
      templateParameters: {
        policy: policy(
          "script-src 'self' blob: 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; font-src 'self'; connect-src 'self'",
        ),
        // Most sites that show a link's picture need its whole address, which only the host knows.
        inlineHead: `<meta property="og:image" content="${process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""}preview.png" />`,
        inlineBody: "",
      },
    }),
  ],
};

/** @type {(compilation: webpack.Compilation) => Record<string, string>} */
function inlined(compilation) {
  const text = (/** @type {string} */ name) => String(compilation.getAsset(name)?.source.source());
  const script = text("main.js").replace(/<(\/script|!--)/gi, "\\x3c$1");
  const digest = createHash("sha256").update(script).digest("base64");
  return {
    policy: policy(`script-src 'sha256-${digest}' blob: 'wasm-unsafe-eval'; style-src 'unsafe-inline'; font-src data:`),
    inlineHead: `<style>${text("main.css")}</style>`,
    inlineBody: `<script>${script}</script>`,
  };
}

/** The whole app in one file, under a policy that allows no connection at all. */
const oneFile = {
  ...site,
  name: "one-file",
  optimization: common.optimization,
  output: { path: at("build/one-file"), publicPath: "", allowOutside: [at("dist")] },
  module: {
    parser: { javascript: { dynamicImportMode: "eager" } },
    rules: [
      typescript,
      styles,
      { test: /\.(csv|md)$/, type: "javascript/esm", loader: at("scripts/packed-text-loader.cjs") },
      manual,
      { test: /\.txt$/, type: "asset/source" },
      { test: /\.woff2$/, type: "asset/inline" },
      heldWasm,
    ],
  },
  plugins: [
    new CssPlugin({ ignoreOrder: true }),
    ...["dist/shapley-lab.html", "dist/site/shapley-lab.html"].map(
      (path) =>
        new HtmlPlugin({
          template: "www/index.ejs",
          filename: at(path),
          inject: false,
          minify: false,
          templateParameters: inlined,
        }),
    ),
  ],
};

const node = {
  ...common,
  name: "node",
  target: "node20",
  entry: { cli: "./cli/main.ts", worker: "./cli/worker.ts" },
  output: { path: at("dist/node"), filename: "[name].cjs" },
  node: { __dirname: false },
  optimization: { minimize: false },
  plugins: [new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, include: "cli" })],
};

const nodeLibrary = {
  ...node,
  name: "node-library",
  entry: { library: "./cli/library.ts" },
  output: { ...node.output, library: { type: "commonjs-static" } },
};

/** Holds its wasm and its worker, so a user's bundler needs no set-up. */
const webLibrary = {
  ...common,
  name: "web-library",
  dependencies: ["worker"],
  entry: "./www/engine/web-library.ts",
  output: { path: at("dist"), filename: "library.js", module: true, library: { type: "module" } },
  experiments: { ...common.experiments, outputModule: true },
  optimization: { minimizer: [new EsbuildPlugin({ target: "es2022", format: "esm" })] },
  module: { rules: [...pageRules, heldWasm] },
};

const measuring = {
  ...node,
  name: "measuring",
  entry: { bench: "./bench/main.ts", paper: "./bench/paper/main.ts" },
  output: { path: at("build"), filename: "[name].cjs" },
  module: { rules: pageRules },
  externals: { "@playwright/test": "commonjs @playwright/test" },
};

/** @type {(env: { measuring?: boolean }) => object[]} */
export default (env) => (env.measuring ? [measuring] : [worker, site, oneFile, node, nodeLibrary, webLibrary]);
