// The big screen's sounds, made from plain tones. A browser allows them after a click.

const MUTED = "muted";
const NOTES = { C5: 523, E5: 659, G5: 784, A5: 880, C6: 1047, E6: 1319 };
const DRUM_ROLL_SECONDS = 1.5;

let audio = null;

function tone(pitch, after, seconds, shape = "triangle", volume = 0.3) {
  const start = audio.currentTime + after;
  const loudness = audio.createGain();
  loudness.gain.setValueAtTime(0.001, start);
  loudness.gain.exponentialRampToValueAtTime(volume, start + 0.01);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  const oscillator = audio.createOscillator();
  oscillator.type = shape;
  oscillator.frequency.value = pitch;
  oscillator.connect(loudness).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

function fanfare(after) {
  const rising = [NOTES.C5, NOTES.E5, NOTES.G5];
  for (const [step, pitch] of rising.entries()) {
    tone(pitch, after + step * 0.14, 0.3);
  }
  for (const pitch of [NOTES.G5, NOTES.C6, NOTES.E6]) {
    tone(pitch, after + 0.45, 1.6, "triangle", 0.2);
  }
}

const SOUNDS = {
  go() {
    for (const second of [0, 1, 2]) tone(NOTES.C5, second, 0.35);
    tone(NOTES.C6, 3, 1);
  },
  shout() {
    fanfare(0);
  },
  // A bell's overtones are not whole multiples of its note.
  bell() {
    for (const strike of [0, 0.3, 0.6]) {
      for (const overtone of [1, 2.76, 5.4]) {
        tone(NOTES.A5 * overtone, strike, 2 / overtone, "sine", 0.25 / overtone);
      }
    }
  },
  reveal() {
    for (let beat = 0; beat < DRUM_ROLL_SECONDS; beat += 0.06) {
      tone(140, beat, 0.07, "square", 0.03 + beat * 0.06);
    }
    fanfare(DRUM_ROLL_SECONDS);
  },
};

// biome-ignore lint/correctness/noUnusedVariables: cues.js uses it
function playSound(name) {
  if (audio && !isMuted) SOUNDS[name]();
}

const muteButton = document.getElementById("mute");
let isMuted = kept.get(MUTED) === true;

function showMute() {
  muteButton.setAttribute("aria-pressed", isMuted);
  muteButton.textContent = muteButton.dataset[isMuted ? "on" : "off"];
}

function allowSound() {
  const Context = window.AudioContext ?? window.webkitAudioContext;
  if (!Context) return;
  audio ??= new Context();
  audio.resume();
  document.getElementById("sound-hint").hidden = true;
  muteButton.hidden = false;
}

muteButton?.addEventListener("click", () => {
  isMuted = !isMuted;
  kept.set(MUTED, isMuted);
  showMute();
});

if (muteButton) {
  showMute();
  document.addEventListener("click", allowSound);
  document.addEventListener("keydown", allowSound);
}
