package org.griddir.ldap.connect;

import java.net.Socket;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.X509ExtendedTrustManager;
import org.griddir.model.NetworkNames;

/**
 * The JDK's trust manager, which is spared its check of the host name if the certificate lists the host letter for
 * letter. That check first parses every public authority, to learn which wildcards to refuse, which takes as long as
 * the rest of the handshake. The JDK checks every chain, and every other name.
 */
final class ExactNameTrustManager extends X509ExtendedTrustManager {
    // The kinds of subjectAltName, in RFC 5280.
    private static final int DNS_NAME = 2;
    private static final int IP_ADDRESS = 7;

    private final X509ExtendedTrustManager jdk;
    private final String host;

    ExactNameTrustManager(X509ExtendedTrustManager jdk, String host) {
        this.jdk = jdk;
        this.host = host;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        if (!(socket instanceof SSLSocket secure) || !listsHost(chain[0])) {
            jdk.checkServerTrusted(chain, authType, socket);
            return;
        }
        SSLParameters usual = secure.getSSLParameters();
        SSLParameters withoutName = secure.getSSLParameters();
        withoutName.setEndpointIdentificationAlgorithm("");
        secure.setSSLParameters(withoutName);
        try {
            jdk.checkServerTrusted(chain, authType, socket);
        } finally {
            // Under TLS 1.2, a server may show another certificate later.
            secure.setSSLParameters(usual);
        }
    }

    private boolean listsHost(X509Certificate certificate) throws CertificateException {
        Collection<List<?>> names = certificate.getSubjectAlternativeNames();
        int kind = NetworkNames.isIpAddress(host) ? IP_ADDRESS : DNS_NAME;
        return names != null && names.contains(List.of(kind, host));
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        jdk.checkServerTrusted(chain, authType, engine);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        jdk.checkServerTrusted(chain, authType);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        jdk.checkClientTrusted(chain, authType, socket);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        jdk.checkClientTrusted(chain, authType, engine);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        jdk.checkClientTrusted(chain, authType);
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return jdk.getAcceptedIssuers();
    }
}
