// What the page would ask of a real GPU. docs/performance.md gives the reason for each check.

import assert from "node:assert/strict";
import { test } from "node:test";

import { click } from "./controls.js";
import { gpuOf, poseAsGpu, total, unportableLines } from "./gpu.js";
import { assertBelow, frames, serve, until, withPage } from "./support.js";

/** @typedef {import("./gpu.js").Gpu} Gpu */

const posing = { before: poseAsGpu };
const megabyte = 1e6;

/** @param {Gpu} gpu */
const inFlight = (gpu) => gpu.frames.filter((frame) => !frame.covered);

/** @param {import("./support.js").Telemetry} line */
const isFinest = (line) => line.quality === "high" && line.render_scale === 1;

/**
 * Climbs through the roof with the outlines on, and then turns rebasing off. At `medium` it also
 * has the wipe and the loupe.
 * @param {string} quality
 */
function climbThroughRoof(quality) {
  // With auto it goes slowly, so that the quality climbs as well.
  const climb = `at=1000000.37,1.7,1000000.29&look=0,30&fly=${quality === "auto" ? 24 : 90}`;
  const extras = quality === "medium" ? "outlines&compare=off&loupe" : "outlines";
  return withPage(`${climb}&quality=${quality}&${extras}`, posing, async (page) => {
    await until(page, (line) => Number(line.world[1]) > 40);
    await page.keyboard.press("r");
    const broken = [await until(page, (line) => line.mode === "off"), await frames(page, 10)];
    return { gpu: await gpuOf(page), broken };
  });
}

for (const quality of ["auto", "low", "medium", "high"]) {
  test(`a climb through the roof at ${quality}, with the outlines on`, async (t) => {
    const { gpu, broken } = await climbThroughRoof(quality);

    await t.test("no call waits for the GPU, and the meter stays true", () => {
      assert.deepEqual([...new Set(inFlight(gpu).flatMap((frame) => frame.waits))], []);
      assertBelow(0, total(inFlight(gpu), "reads"), "results that were read");
      // At 1,000 km a float steps by 6 cm, which is over a pixel at the nearest probes.
      for (const line of broken) assertBelow(1, line.error_px, "the error without rebasing");
    });

    await t.test("no program is linked after the cover lifts", () => {
      assertBelow(0, total(gpu.frames, "links"), "programs");
      assert.equal(total(inFlight(gpu), "links"), 0);
    });

    await t.test("no draw takes ANGLE's slow path for flat varyings", () => {
      assertBelow(0, total(gpu.frames, "flatDraws"), "draws with flat varyings");
      assert.equal(total(gpu.frames, "slowFlatDraws"), 0);
    });

    await t.test("samples are invalidated once they are resolved", () => {
      assert.equal(total(gpu.frames, "resolves") > 0, quality !== "low");
      assert.equal(total(gpu.frames, "keptSamples"), 0);
    });

    await t.test(
      "no shader has a struct, an unguarded pow or a shadow lookup with derivatives",
      () => {
        assert.deepEqual(unportableLines(gpu.sources), []);
      },
    );
  });
}

for (const [device, width, height, deviceScaleFactor, quality, limit] of /** @type {const} */ ([
  ["a phone", 430, 930, 3, "auto", 60],
  ["a laptop", 1728, 1080, 2, "auto", 160],
  ["a laptop", 1728, 1080, 2, "high", 160],
])) {
  test(`${device} at ${quality} starts with under ${limit} MB of samples`, async (t) => {
    const options = { ...posing, viewport: { width, height }, deviceScaleFactor };
    const gpu = await withPage(`quality=${quality}`, options, async (page) => {
      await frames(page, 2);
      return gpuOf(page);
    });
    const first = inFlight(gpu).slice(0, 10);
    const bytes = Math.max(...first.map((frame) => frame.sampleBytes));
    t.diagnostic(`${bytes / megabyte} MB`);
    assertBelow(bytes, limit * megabyte, "bytes of samples");
    if (quality === "high") assertBelow(0, bytes, "it is still multisampled");
  });
}

test("a frame at high is no more than 500 calls", async (t) => {
  const options = { ...posing, viewport: { width: 1280, height: 720 } };
  const gpu = await withPage("quality=high", options, async (page) => {
    await frames(page, 10);
    return gpuOf(page);
  });
  const counts = inFlight(gpu).map(({ calls }) => ({
    all: Object.values(calls).reduce((sum, count) => sum + count, 0),
    byName: Object.entries(calls).sort(([, a], [, b]) => b - a),
  }));
  // The last frame is still being counted.
  const sorted = counts.slice(0, -1).sort((a, b) => a.all - b.all);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  for (const [which, { all, byName }] of Object.entries({ median, worst })) {
    t.diagnostic(`${which} ${all}: ${byName.map((pair) => pair.join(" ")).join(", ")}`);
  }
  assert.ok(worst.all <= 500, `${worst.all} calls`);
});

test("auto climbs to high, stays through a resize, and steps down after a loss", async () => {
  await withPage("", { ...posing, viewport: { width: 480, height: 400 } }, async (page) => {
    await until(page, isFinest);
    const climb = inFlight(await gpuOf(page)).findIndex((frame) => frame.sampleBytes > 0);
    assertBelow(0, climb, "frames before the first multisample buffer");

    await page.setViewportSize({ width: 500, height: 420 });
    for (let look = 0; look < 5; look++) assert.ok(isFinest(await frames(page, 1)));

    await page.evaluate(async () => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const loser = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
      /** @param {string} type */
      const heard = (type) =>
        new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
      const [lost, restored] = [heard("webglcontextlost"), heard("webglcontextrestored")];
      loser?.loseContext();
      await lost;
      loser?.restoreContext();
      await restored;
    });
    // That is time enough to climb back twice over.
    assert.ok(!isFinest(await frames(page, 80)));
    const gpu = await gpuOf(page);
    assert.equal(total(gpu.frames, "slowFlatDraws"), 0, "a new context forgets its convention");
    assert.equal(total(inFlight(gpu), "links"), 0);
  });
});

test("the report names the renderer, the rung, the frame times and the meter's reading", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const options = { ...posing, viewport: { width: 800, height: 600 }, permissions };
  const report = await withPage("quality=medium&open=options", options, async (page) => {
    await frames(page, 4);
    await click(page, "Copy report");
    return page.evaluate(() => navigator.clipboard.readText());
  });
  assert.match(report, /^Renderer: Apple GPU\nQuality: medium at 100% of 800x600\n/);
  assert.match(report, /^Frames: median 16.7 ms, p99 16.7 ms, over \d+ frames$/m);
  assert.match(report, /^Meter: worst \S+ px, rms \S+ px, in mode floating at /m);
});

test("each of these checks notices its fault", async (t) => {
  const url = await serve(t, () => '<link rel="icon" href="data:,"><main hidden></main>');
  const gpu = await withPage("", { ...posing, url }, async (page) => {
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const gl = /** @type {WebGL2RenderingContext} */ (
        document.createElement("canvas").getContext("webgl2")
      );
      const program = gl.createProgram();
      /** @type {[number, string][]} */
      const stages = [
        [gl.VERTEX_SHADER, "flat out float x;\nstruct S { float y; };\nvoid main() { x = 1.0; }"],
        [gl.FRAGMENT_SHADER, "void main() {}"],
      ];
      for (const [stage, source] of stages) {
        const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
        gl.shaderSource(shader, `#version 300 es\n${source}`);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      gl.transformFeedbackVaryings(program, ["x"], gl.INTERLEAVED_ATTRIBS);
      gl.linkProgram(program);
      gl.useProgram(program);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      gl.getParameter(gl.SCISSOR_BOX);

      const results = gl.createBuffer();
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, results);
      gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, 4, gl.STREAM_READ);
      gl.beginTransformFeedback(gl.POINTS);
      gl.endTransformFeedback();
      gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
      gl.bindBuffer(gl.COPY_READ_BUFFER, results);
      gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, new Float32Array(1));

      const samples = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, samples);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, 8, gl.RGB10_A2, 1000, 1000);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, samples);
      gl.blitFramebuffer(0, 0, 1, 1, 0, 0, 1, 1, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    });
    return gpuOf(page);
  });
  const [frame] = inFlight(gpu);
  assert.deepEqual(frame.waits, ["getParameter", "getBufferSubData"]);
  assert.deepEqual([frame.links, frame.slowFlatDraws, frame.keptSamples], [1, 1, 1]);
  assert.equal(frame.sampleBytes, 32 * megabyte);

  const unportable = ["y = pow(1.0 - x, 4.0);", "lit = textureLod(sun_map, at, 0.0);"];
  assert.deepEqual(unportableLines([...gpu.sources, ...unportable]), [
    "struct S { float y; };",
    ...unportable,
  ]);
});
