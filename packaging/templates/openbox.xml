<?xml version="1.0" encoding="UTF-8"?>
<!-- The checks' desktop keeps room for a taskbar, as a laptop's does. wine 10 hangs on a window that covers the screen. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>40</bottom></margins>
</openbox_config>
