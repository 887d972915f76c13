sound-mute = Mute
sound-unmute = Sound on
sound-volume = Volume
sound-vibration = Vibration
