// The system's UART pins, bit by bit, at one end, and a pseudo-terminal at the other.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <termios.h>
#include <unistd.h>

#include <cstdint>
#include <deque>
#include <string>
#include <system_error>

class SerialLine {
public:
    explicit SerialLine(unsigned cycles_per_bit) : cycles_per_bit_(cycles_per_bit) {
        termios raw{};
        cfmakeraw(&raw);
        // Holding the host's end open keeps the terminal alive between hosts.
        if (openpty(&terminal_, &host_end_, nullptr, &raw, nullptr) != 0) {
            throw std::system_error(errno, std::generic_category(), "no pseudo-terminal");
        }
        fcntl(terminal_, F_SETFL, O_NONBLOCK);
    }

    std::string port() const { return ttyname(host_end_); }
    uint64_t quiet_cycles() const { return quiet_cycles_; }

    // One cycle. Takes the level of the device's TX pin, and returns that of its RX pin.
    bool tick(bool tx) {
        quiet_cycles_++;
        listen(tx);
        return drive();
    }

    // Fetches what the host has written, waiting for it if asked to. False once stdin is closed.
    bool fetch(bool wait) {
        pollfd files[] = {{terminal_, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
        uint8_t bytes[4096];
        poll(files, 2, wait ? -1 : 0);
        if (to_device_.size() < kMostQueuedBytes) {
            const ssize_t count = read(terminal_, bytes, sizeof bytes);
            if (count > 0) to_device_.insert(to_device_.end(), bytes, bytes + count);
        }
        return files[1].revents == 0 || read(STDIN_FILENO, bytes, sizeof bytes) > 0;
    }

private:
    static constexpr size_t kMostQueuedBytes = 1 << 16;
    static constexpr unsigned kBitsPerByte = 10;  // start, eight of data, stop

    bool drive() {
        if (out_wait_ == 0) {
            if (out_bits_ <= 1) {
                if (to_device_.empty()) return true;
                // The bit above the stop bit marks the end.
                out_bits_ = 0b11u << (kBitsPerByte - 1) | to_device_.front() << 1;
                to_device_.pop_front();
                quiet_cycles_ = 0;
            }
            out_level_ = out_bits_ & 1;
            out_bits_ >>= 1;
            out_wait_ = cycles_per_bit_;
        }
        out_wait_--;
        return out_level_;
    }

    void listen(bool level) {
        if (in_count_ == 0) {
            if (level) return;
            in_count_ = kBitsPerByte;
            in_wait_ = cycles_per_bit_ / 2;  // Sample in the middle of each bit.
            quiet_cycles_ = 0;
        }
        if (--in_wait_ > 0) return;
        in_wait_ = cycles_per_bit_;
        if (--in_count_ > 0) {
            in_byte_ = static_cast<uint8_t>(in_byte_ >> 1 | level << 7);
        } else if (level) {
            // As on a wire, a byte that nobody reads is lost.
            [[maybe_unused]] const ssize_t written = write(terminal_, &in_byte_, 1);
        }
    }

    const unsigned cycles_per_bit_;
    int terminal_ = -1, host_end_ = -1;
    uint64_t quiet_cycles_ = 0;
    std::deque<uint8_t> to_device_;
    unsigned out_bits_ = 0, out_wait_ = 0, in_count_ = 0, in_wait_ = 0;
    bool out_level_ = true;
    uint8_t in_byte_ = 0;
};
