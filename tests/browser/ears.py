"""Hearing what a page plays."""

# Each sample that is started is noted by its length, and also goes to a meter after its volume.
_LISTENING = """() => {
  window.played = [];
  if (window.isListening) return;
  window.isListening = true;
  const { start, connect } = AudioBufferSourceNode.prototype, meters = new Map();
  AudioBufferSourceNode.prototype.start = function (when) {
    played.push({ seconds: this.buffer.duration, rate: this.playbackRate.value });
    return start.call(this, when);
  };
  AudioBufferSourceNode.prototype.connect = function (volume) {
    if (!meters.has(this.context)) meters.set(this.context, new AnalyserNode(this.context, { fftSize: 2048 }));
    volume.connect((window.meter = meters.get(this.context)));
    return connect.call(this, volume);
  };
}"""
_IS_SOUNDING = """() => {
  const levels = new Float32Array(2048);
  window.meter?.getFloatTimeDomainData(levels);
  return levels.some((level) => Math.abs(level) > 0.01);
}"""


def listen(visitor):
    """At a table of Klondike with the sound on, draw until the samples have arrived."""
    visitor.page.evaluate(_LISTENING)
    for _ in range(20):
        visitor.tap('[data-key^="stock"][role=button]')
        if played(visitor):
            return
        visitor.page.wait_for_timeout(200)
    raise AssertionError("no sound was played")


def played(visitor):
    """Return the samples that have been started since this was last called."""
    return visitor.page.evaluate("played.splice(0)")


def wait_until_sounding(visitor, is_sounding=True):
    visitor.page.wait_for_function(f"({_IS_SOUNDING})() === {str(is_sounding).lower()}", polling=20)
