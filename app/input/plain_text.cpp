#include "app/input/plain_text.h"

#include <QRegularExpression>
#include <QUrl>

namespace orime {
namespace {

/// Only whole escapes are handed to the decoder, which would take the two characters after any percent sign.
QString percentDecoded(const QString& text) {
    static const QRegularExpression escapes(QStringLiteral("(?:%[[:xdigit:]]{2})++"));
    QString decoded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& run : escapes.globalMatch(text)) {
        decoded += QStringView(text).sliced(done, run.capturedStart() - done);
        decoded += QUrl::fromPercentEncoding(run.capturedView().toLatin1());
        done = run.capturedEnd();
    }
    return decoded + text.sliced(done);
}

} // namespace

std::string plainText(std::string_view pasted) {
    QString text = percentDecoded(QString::fromUtf8(pasted)).normalized(QString::NormalizationForm_KC);
    // No code or fold holds one of these.
    for (const QChar mark : QStringView(u">|\\")) {
        text.replace(mark, u' ');
    }
    return text.toStdString();
}

} // namespace orime
