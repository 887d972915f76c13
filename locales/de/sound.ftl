sound-mute = Ton aus
sound-unmute = Ton an
sound-volume = Lautstärke
sound-vibration = Vibration
