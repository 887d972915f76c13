sound-mute = Couper le son
sound-unmute = Remettre le son
sound-volume = Volume
sound-vibration = Vibration
