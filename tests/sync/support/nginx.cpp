#include "tests/sync/support/nginx.h"

#include <csignal>
#include <fstream>

#include "sync/server/http/certificate.h"
#include "tests/sync/support/daemon.h"

namespace orime::test {

Nginx::Nginx(quint16 firstServer, quint16 secondServer) : port_(freePort()) {
    const server::Certificate files = server::ownCertificate(folder_.path().toStdString());
    QString site = QString::fromStdString(bytesOf(ORIME_NGINX_EXAMPLE));
    site.replace("127.0.0.1:8081;", QString("127.0.0.1:%1;").arg(firstServer))
        .replace("127.0.0.1:8082;", QString("127.0.0.1:%1;").arg(secondServer))
        .replace("listen 443", QString("listen 127.0.0.1:%1").arg(port_))
        .remove("listen [::]:443 ssl;")
        .replace("/etc/ssl/orime/fullchain.pem", files.chain.c_str())
        .replace("/etc/ssl/orime/privkey.pem", files.key.c_str());
    for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
        site += QString("%1_temp_path %1;\n").arg(kind);
    }
    const QString settings = folder_.filePath("nginx.conf");
    std::ofstream(settings.toStdString())
        << "daemon off; master_process off; pid nginx.pid; events {}\nhttp {\n"
        << site.toStdString() << "}\n";
    tieToTest(process_, SIGTERM);
    process_.start(ORIME_NGINX, {"-p", folder_.path(), "-c", settings, "-e", "stderr"});
    awaitPort(port_, process_);
}

Nginx::~Nginx() {
    process_.terminate();
    process_.waitForFinished();
}

} // namespace orime::test
