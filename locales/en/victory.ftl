status-suspense = Let’s see…
victory-counting = The points are counted…
victory-skip = Skip
victory-picture-short = Picture
victory-picture = Picture of the result
victory-picture-failed = The picture could not be drawn. Reload the page and try again.
victory-save = Save
victory-share = Share
