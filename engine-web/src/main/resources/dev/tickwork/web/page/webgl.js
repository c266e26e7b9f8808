// The page's side of dev.tickwork.web.internal.display.WebGl. A frame arrives as one list of commands, whose words
// CommandList.java describes.
"use strict";

tickwork.gl = (() => {
  const UPLOAD = 1, DRAW = 2;
  const SURFACE = 0, TRANSPARENT = 1 << 24;
  /** How long a drawn image must stay as it is before it is copied. Reading one back makes the GPU wait. */
  const SETTLING_FRAMES = 20;
  const canvas = document.getElementById("screen");
  let gl, blends, floatsOf;
  let textures = [], programs = [];
  /** The pixels of drawn images, by texture. No file could bring those back after a lost context. */
  const copies = [];
  /** Whether what was made is gone. It stays so, after the context is back, until the game calls reset. */
  let lost = false;
  const view = { toWindow: true, width: 1, height: 1, left: 0, top: 0, nearest: 0 };

  const usable = () => !lost && !gl.isContextLost();

  function reset() {
    lost = false;
    textures = [];
    programs = [];
    gl.enable(gl.BLEND);
    gl.disable(gl.DITHER);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (let third = 0; third < 3; third++) {
      gl.enableVertexAttribArray(third);
      gl.vertexAttribDivisor(third, 1);
    }
    tickwork.note(null);
  }

  function scissor(left, top, right, bottom) {
    gl.scissor(left, view.toWindow ? view.height - bottom : top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  function begin(words, at) {
    const target = words[at++], background = words[at++];
    view.toWindow = target === SURFACE;
    view.nearest = words[at++];
    view.width = words[at++];
    view.height = words[at++];
    view.left = words[at++];
    view.top = words[at++];
    const width = words[at++], height = words[at++];
    const alpha = background === TRANSPARENT && !view.toWindow ? 0 : 1;
    gl.bindFramebuffer(gl.FRAMEBUFFER, view.toWindow ? null : textures[target].framebuffer);
    if (!view.toWindow) textures[target].framesUntilCopy = SETTLING_FRAMES;
    gl.viewport(0, 0, view.width, view.height);
    if (width < view.width || height < view.height) {
      gl.disable(gl.SCISSOR_TEST);
      gl.clearColor(0, 0, 0, alpha);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    gl.enable(gl.SCISSOR_TEST);
    scissor(Math.max(0, view.left), Math.max(0, view.top), view.left + width, view.top + height);
    gl.clearColor((background >> 16 & 255) / 255, (background >> 8 & 255) / 255, (background & 255) / 255, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
    return at;
  }

  function upload(words, at) {
    const texture = words[at++], x = words[at++], y = words[at++], width = words[at++], height = words[at++];
    const bytes = new Uint8Array(words.buffer, words.byteOffset + 4 * at, 4 * width * height);
    gl.bindTexture(gl.TEXTURE_2D, textures[texture].name);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return at + width * height;
  }

  function draw(words, floats, at) {
    const program = programs[words[at++]];
    gl.useProgram(program.name);
    gl.bindTexture(gl.TEXTURE_2D, textures[words[at++]].name);
    gl.blendFuncSeparate(...blends[words[at++]]);
    scissor(words[at++], words[at++], words[at++], words[at++]);
    const stride = words[at++], count = words[at++];
    gl.uniform4f(program.surface, view.left, view.top, view.width, view.height);
    gl.uniform1f(program.down, view.toWindow ? -1 : 1);
    gl.uniform1i(program.nearest, view.nearest);
    gl.uniform3fv(program.spaces, floats, at, 9);
    at += 9;
    for (const uniform of program.uniforms) {
      uniform.set.call(gl, uniform.location, floats, at, uniform.floats);
      at += 4;
    }
    for (let third = 0; third < 3; third++) {
      gl.vertexAttribIPointer(third, stride / 3, gl.UNSIGNED_INT, 4 * stride, 4 * (at + third * stride / 3));
    }
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    return at + stride * count;
  }

  function copyIfSettled(texture, number) {
    if (!texture?.framesUntilCopy || --texture.framesUntilCopy) return;
    const { width, height } = texture;
    const pixels = new Uint8Array(4 * width * height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    if (usable()) copies[number] = { width, height, pixels };
  }

  /** Returns the compiler's log if the source has a fault. */
  function attach(program, stage, source) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? null : gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    return log;
  }

  function describe(name) {
    const at = uniform => gl.getUniformLocation(name, uniform);
    const uniforms = [];
    for (let i = 0; i < gl.getProgramParameter(name, gl.ACTIVE_UNIFORMS); i++) {
      const found = gl.getActiveUniform(name, i);
      if (!found || /^(tw|gl)_/.test(found.name)) continue;
      const floats = found.name.endsWith("]") ? 0 : floatsOf.indexOf(found.type) + 1;
      uniforms.push({ name: found.name, location: at(found.name), floats, set: gl[`uniform${floats}fv`] });
    }
    return { name, uniforms, spaces: at("tw_spaces"), surface: at("tw_surface"), down: at("tw_down"), nearest: at("tw_nearest") };
  }

  return {
    /** Returns whether the browser has WebGL2. */
    open() {
      gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
      if (!gl) return false;
      floatsOf = [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4];
      blends = [
        [gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA],
        [gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE],
        [gl.ONE, gl.ONE_MINUS_SRC_COLOR, gl.ONE, gl.ONE_MINUS_SRC_COLOR],
      ];
      canvas.addEventListener("webglcontextlost", event => {
        event.preventDefault(); // This asks for the context back.
        lost = true;
        tickwork.note("The browser has taken the graphics away, so the game waits. If they do not come back, reload the page.");
      });
      reset();
      return true;
    },

    /** Call it once a frame. Returns 0 if all is well, 1 while the context is lost, and 2 once it is back but empty. */
    poll() {
      if (usable()) textures.forEach(copyIfSettled);
      return gl.isContextLost() ? 1 : lost ? 2 : 0;
    },

    reset,

    largestSide: () => gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Number.MAX_SAFE_INTEGER,

    /** Returns false if there is not enough memory. */
    allocate(number, width, height, isTarget) {
      if (!usable()) return true;
      const texture = textures[number] ??= { name: gl.createTexture(), framebuffer: null, framesUntilCopy: 0 };
      Object.assign(texture, { width, height });
      const copy = copies[number];
      const pixels = copy?.width === width && copy.height === height ? copy.pixels : null;
      gl.bindTexture(gl.TEXTURE_2D, texture.name);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      if (isTarget) {
        gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer ??= gl.createFramebuffer());
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture.name, 0);
      }
      return gl.getError() !== gl.OUT_OF_MEMORY;
    },

    deleteTexture(number) {
      copies[number] = null;
      if (!usable()) return;
      gl.deleteFramebuffer(textures[number].framebuffer);
      gl.deleteTexture(textures[number].name);
      textures[number] = null;
    },

    /** Returns null, or else the log of what went wrong, in which case any old program with this number stays. */
    link(number, vertexSource, fragmentSource) {
      if (!usable()) return null;
      const name = gl.createProgram();
      let log = attach(name, gl.VERTEX_SHADER, vertexSource) ?? attach(name, gl.FRAGMENT_SHADER, fragmentSource);
      if (log === null) {
        gl.linkProgram(name);
        if (!gl.getProgramParameter(name, gl.LINK_STATUS)) log = gl.getProgramInfoLog(name);
      }
      if (!usable()) return null;
      gl.deleteProgram(log === null ? programs[number]?.name ?? null : name);
      if (log === null) programs[number] = describe(name);
      return log;
    },

    /** Returns the names of the game's uniforms in a program, or of those alone that are not made of floats. */
    uniformsOf: (number, onlyUnfit) =>
      usable() ? programs[number].uniforms.filter(uniform => !onlyUnfit || !uniform.floats).map(uniform => uniform.name) : [],

    deleteProgram(number) {
      if (usable()) gl.deleteProgram(programs[number].name);
      programs[number] = null;
    },

    run(words, count) {
      if (!usable()) return;
      const floats = new Float32Array(words.buffer, words.byteOffset, count);
      // The quads lie among the commands, so the whole list serves as the vertex buffer.
      gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW, 0, count);
      for (let at = 0; at < count;) {
        const command = words[at++];
        at = command === DRAW ? draw(words, floats, at) : command === UPLOAD ? upload(words, at) : begin(words, at);
      }
    },

    /**
     * Gives the canvas one pixel for each of the screen's, and returns its width and height as two halves of a number.
     * It fills the page unless a size is given.
     */
    fit(fixedWidth, fixedHeight) {
      if (fixedWidth) {
        canvas.style.width = fixedWidth / devicePixelRatio + "px";
        canvas.style.height = fixedHeight / devicePixelRatio + "px";
      }
      const box = canvas.getBoundingClientRect();
      const width = fixedWidth || Math.max(1, Math.round(box.width * devicePixelRatio));
      const height = fixedHeight || Math.max(1, Math.round(box.height * devicePixelRatio));
      if (canvas.width !== width) canvas.width = width;
      if (canvas.height !== height) canvas.height = height;
      // A driver may give less than was asked for, which the browser then stretches.
      return gl.drawingBufferWidth << 16 | gl.drawingBufferHeight;
    },
  };
})();
