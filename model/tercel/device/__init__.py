"""The host's side of the FPGA signing device."""

from tercel.device.device import Device
from tercel.device.link import DeviceError

__all__ = ["Device", "DeviceError"]
