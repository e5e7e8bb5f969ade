// A WebGL context that poses as a GPU, and counts what a real one would find slow.

/**
 * What the page did in one animation frame.
 * @typedef {object} GpuFrame
 * @property {boolean} covered whether the loading cover was up when it began
 * @property {Record<string, number>} calls how many, by name
 * @property {string[]} waits the calls whose answer waits for the GPU
 * @property {number} reads of buffers that the GPU had finished with
 * @property {number} links
 * @property {number} flatDraws
 * @property {number} slowFlatDraws those that ANGLE would have to rewrite
 * @property {number} resolves
 * @property {number} keptSamples resolves after which the samples were not invalidated
 * @property {number} sampleBytes in all the multisample buffers, once it was over
 */

/**
 * @typedef {object} Gpu
 * @property {GpuFrame[]} frames the last is still being counted
 * @property {string[]} sources of every shader that was compiled
 * @property {number} rateHz the display's, which a test may change
 */

/**
 * Runs in the page before it loads, so it can use nothing from outside itself. The renderer's name
 * is masked, as Safari masks it. Nothing is rasterised, but transform feedback runs, so the meter
 * works. The clock goes one period of the display in each frame, as if the GPU were very fast.
 */
export function poseAsGpu() {
  const GL = WebGL2RenderingContext;
  const firstVertexConvention = 0x8e4d;
  const unmaskedRenderer = 0x9246;
  /** How many frames the GPU is behind. */
  const latency = 2;

  /** @type {Gpu} */
  const gpu = { frames: [], sources: [], rateHz: 60 };
  /** @type {Map<unknown, number>} */
  const sampleBytes = new Map();
  const startFrame = () => {
    /** @type {GpuFrame} */
    const next = {
      covered: !document.querySelector("main")?.hidden,
      ...{ calls: {}, waits: [], reads: 0, links: 0, flatDraws: 0, slowFlatDraws: 0 },
      ...{ resolves: 0, keptSamples: 0, sampleBytes: gpu.frames.at(-1)?.sampleBytes ?? 0 },
    };
    gpu.frames.push(next);
    return next;
  };
  let frame = startFrame();
  Object.assign(window, { gpu });

  let clockMs = 0;
  let lastStamp = -1;
  const realRequest = requestAnimationFrame;
  performance.now = () => clockMs;
  window.requestAnimationFrame = (callback) =>
    realRequest((stamp) => {
      if (stamp !== lastStamp) {
        lastStamp = stamp;
        clockMs += 1000 / gpu.rateHz;
        frame = startFrame();
      }
      callback(clockMs);
    });

  /** What is known of each shader, program, buffer, framebuffer and fence. @type {Map<any, any>} */
  const facts = new Map();
  /** What is bound, by its target. @type {Map<number, unknown>} */
  const bound = new Map();
  let firstVertex = false;
  let capturing = false;
  let fences = 0;
  let fencesPassed = 0;
  const countSamples = () => {
    frame.sampleBytes = [...sampleBytes.values()].reduce((sum, bytes) => sum + bytes, 0);
  };
  const forgetContext = () => {
    firstVertex = false;
    sampleBytes.clear();
    countSamples();
  };
  addEventListener("webglcontextlost", forgetContext, { capture: true });
  addEventListener("webglcontextrestored", () => (frame = startFrame()), { capture: true });

  /** @typedef {(real: () => any, ...args: any[]) => any} Wrapper */
  /** @type {Wrapper} */
  const draw = (real) => {
    if (capturing) return real();
    if (!facts.get(bound.get(GL.CURRENT_PROGRAM))) return;
    frame.flatDraws++;
    if (!firstVertex) frame.slowFlatDraws++;
  };
  /** @type {Wrapper} */
  const bind = (real, target, object) => {
    const targets =
      target === GL.FRAMEBUFFER ? [GL.READ_FRAMEBUFFER, GL.DRAW_FRAMEBUFFER] : [target];
    for (const one of targets) bound.set(one, object);
    real();
  };

  /** @type {Record<string, Wrapper>} */
  const wrappers = {
    getParameter(real, name) {
      if (name === unmaskedRenderer) return "Apple GPU";
      return name === GL.MAX_SAMPLES ? 8 : real();
    },
    getExtension(real, name) {
      if (name !== "WEBGL_provoking_vertex") return real();
      return {
        FIRST_VERTEX_CONVENTION_WEBGL: firstVertexConvention,
        /** @param {number} convention */
        provokingVertexWEBGL: (convention) => (firstVertex = convention === firstVertexConvention),
      };
    },

    shaderSource(real, shader, source) {
      gpu.sources.push(source);
      facts.set(shader, /\bflat (in|out)\b/.test(source));
      real();
    },
    attachShader(real, program, shader) {
      if (facts.get(shader)) facts.set(program, true);
      real();
    },
    linkProgram(real) {
      frame.links++;
      real();
    },
    useProgram: (real, program) => bind(real, GL.CURRENT_PROGRAM, program),
    drawArrays: draw,
    drawArraysInstanced: draw,
    drawElements: draw,
    drawElementsInstanced: draw,
    clear() {},
    generateMipmap() {},

    // A buffer is ready once the page has seen the GPU pass a fence that was set after its capture.
    bindBuffer: bind,
    bindBufferBase: (real, target, _index, buffer) => bind(real, target, buffer),
    beginTransformFeedback(real) {
      capturing = true;
      real();
    },
    endTransformFeedback(real) {
      capturing = false;
      facts.set(bound.get(GL.TRANSFORM_FEEDBACK_BUFFER), fences + 1);
      real();
    },
    fenceSync(real) {
      const sync = real();
      facts.set(sync, { number: ++fences, dueInFrame: gpu.frames.length + latency });
      return sync;
    },
    getSyncParameter(real, sync) {
      const { number, dueInFrame } = facts.get(sync);
      if (gpu.frames.length < dueInFrame || real() !== GL.SIGNALED) return GL.UNSIGNALED;
      fencesPassed = Math.max(fencesPassed, number);
      return GL.SIGNALED;
    },
    getBufferSubData(real, target) {
      if (facts.get(bound.get(target)) <= fencesPassed) frame.reads++;
      else frame.waits.push("getBufferSubData");
      real();
    },

    bindRenderbuffer: bind,
    bindFramebuffer: bind,
    // Nothing is drawn into them, so they are counted and not made. Each format here has 4 bytes.
    renderbufferStorageMultisample(_real, target, samples, _format, width, height) {
      sampleBytes.set(bound.get(target), 4 * samples * width * height);
      countSamples();
    },
    framebufferRenderbuffer() {
      facts.set(bound.get(GL.DRAW_FRAMEBUFFER), "multisampled");
    },
    checkFramebufferStatus: () => GL.FRAMEBUFFER_COMPLETE,
    blitFramebuffer() {
      if (facts.get(bound.get(GL.READ_FRAMEBUFFER)) !== "multisampled") return;
      frame.resolves++;
      frame.keptSamples++;
    },
    invalidateFramebuffer(_real, target, attachments) {
      const all = [GL.COLOR_ATTACHMENT0, GL.DEPTH_ATTACHMENT];
      const whole = all.every((attachment) => attachments.includes(attachment));
      if (whole && facts.get(bound.get(target)) === "multisampled") frame.keptSamples--;
    },
  };

  // Every question waits, but for these. The page's own process knows the answers to the first
  // four, and the last is judged above.
  const asks = /^(get|is|check|read(?!Buffer)|finish|clientWait)/;
  const answeredAtOnce =
    /^(isContextLost|getExtension|getUniformLocation|getSyncParameter|getBufferSubData)$/;
  const prototype = /** @type {Record<string, any>} */ (GL.prototype);
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== "function" || name === "constructor") continue;
    const waits = asks.test(name) && !answeredAtOnce.test(name);
    /** @param {any[]} args */
    prototype[name] = function (...args) {
      frame.calls[name] = (frame.calls[name] ?? 0) + 1;
      if (waits) frame.waits.push(name);
      const real = () => value.apply(this, args);
      return wrappers[name] ? wrappers[name](real, ...args) : real();
    };
  }
}

/**
 * What has been counted so far.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<Gpu>}
 */
export function gpuOf(page) {
  return page.evaluate(() => /** @type {any} */ (window).gpu);
}

/**
 * @param {GpuFrame[]} frames
 * @param {Exclude<keyof GpuFrame, "covered" | "calls" | "waits">} field
 */
export function total(frames, field) {
  return frames.reduce((sum, frame) => sum + frame[field], 0);
}

/**
 * Returns each line of the shaders that some GPU gets wrong, or runs slowly.
 * @param {string[]} sources
 */
export function unportableLines(sources) {
  const faults = [
    /\bstruct\b/, // Adreno may hold its members in 16 bits.
    /\bpow\((?!max\(|vec\d\([\d., ]+\))/, // A base must be clamped, or a positive constant.
    /\btexture(Lod)?\(sun_map\b/, // On Direct3D either needs derivatives.
  ];
  const lines = sources.flatMap((source) => source.replace(/\/\/.*/g, "").split("\n"));
  return [...new Set(lines)].filter((line) => faults.some((fault) => fault.test(line)));
}
