// The flash at the system's pins. Its cells are a file, so they outlast the simulation.
#pragma once

#include <fcntl.h>
#include <sys/mman.h>

#include <string>
#include <system_error>

#include "Vdevice.h"
#include "flash_chip.h"

class FlashPins {
public:
    explicit FlashPins(const std::string &file) {
        void *cells = mmap(nullptr, CHIP_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED,
                           open(file.c_str(), O_RDWR), 0);
        if (cells == MAP_FAILED) throw std::system_error(errno, std::generic_category(), file);
        chip_.cells = static_cast<uint8_t *>(cells);
    }

    // SPI mode 0: the flash reads at the clock's rising edge, and drives at its falling one.
    void tick(Vdevice &system) {
        if (system.spiflash_cs_n) {
            if (chip_.count > 0) chip_deselect(&chip_);
            bits_ = 0, out_ = 0xFF;
        } else if (system.spiflash_clk && !clock_) {
            in_ = static_cast<uint8_t>(in_ << 1 | system.spiflash_mosi);
            bits_ = (bits_ + 1) % 8;
            out_ = bits_ == 0 ? chip_take(&chip_, in_) : static_cast<uint8_t>(out_ << 1);
        }
        clock_ = system.spiflash_clk;
        if (!clock_) system.spiflash_miso = out_ >> 7;
    }

private:
    flash_chip chip_{};
    bool clock_ = false;
    unsigned bits_ = 0;
    uint8_t in_ = 0, out_ = 0xFF;
};
