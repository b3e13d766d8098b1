#include "files/gzip.h"

#include "setup/limits.h"
#include "setup/message.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace rightwell {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16; // zlib's way of asking for a gzip wrapper

z_stream streamOver(const QByteArray& bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = uInt(bytes.size());
    return stream;
}

void writeInto(z_stream& stream, QByteArray& buffer) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = uInt(buffer.size());
}

} // namespace

bool isGzip(const QByteArray& bytes) {
    return bytes.startsWith("\x1F\x8B");
}

QByteArray gzip(const QByteArray& bytes) {
    z_stream stream = streamOver(bytes);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    QByteArray result(qsizetype(deflateBound(&stream, stream.avail_in)), Qt::Uninitialized);
    writeInto(stream, result);
    deflate(&stream, Z_FINISH);
    result.truncate(qsizetype(stream.total_out));
    deflateEnd(&stream);
    return result;
}

Gunzipped gunzip(const QByteArray& bytes, qsizetype limit) {
    z_stream stream = streamOver(bytes);
    if (inflateInit2(&stream, gzipWindow) != Z_OK)
        throw std::bad_alloc();
    const auto cleanUp = qScopeGuard([&stream] { inflateEnd(&stream); });
    Gunzipped result;
    QByteArray chunk(qsizetype{64} * 1024, Qt::Uninitialized);
    while (true) {
        writeInto(stream, chunk);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            throw BadInput({TRANSLATABLE("Rules", "the gzip data is damaged")});
        result.bytes.append(chunk.constData(), chunk.size() - stream.avail_out);
        if (result.bytes.size() > limit)
            throw BadInput(
                {TRANSLATABLE("Rules", "the file unpacks to more than the limit of %1 MiB"),
                 {std::int64_t{limit / 1024 / 1024}}});
        result.cutOff = status == Z_BUF_ERROR;
        // Files joined end to end are one gzip file.
        const bool another =
            stream.avail_in >= 2 && stream.next_in[0] == 0x1F && stream.next_in[1] == 0x8B;
        if (status == Z_STREAM_END && another)
            inflateReset(&stream);
        else if (status != Z_OK)
            return result;
    }
}

Gunzipped unpackGameFile(const QByteArray& bytes) {
    return isGzip(bytes) ? gunzip(bytes, qsizetype(largestReplayFile)) : Gunzipped{bytes};
}

} // namespace rightwell
