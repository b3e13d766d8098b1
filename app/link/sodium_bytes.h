#pragma once

#include <QByteArray>

/// A QByteArray's contents, in the type that libsodium takes.
namespace rightwell::net {

inline const unsigned char* toRead(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

inline unsigned char* toWrite(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

} // namespace rightwell::net
