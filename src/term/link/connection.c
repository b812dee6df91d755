#include "term/link/connection.h"

#include <stdlib.h>

#ifdef __linux__

#include <arpa/inet.h>
#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>
#include <net/if.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

enum { STATE_ESTABLISHED = 1, REPLY_SIZE = 2048 };

struct Connection {
    int socket;
    struct inet_diag_req_v2 query;
};

/* Returns the address's family, or AF_UNSPEC. An address may end in %interface. */
static uint8_t parse_end(char *address, const char *port, __be32 *host, __be16 *service,
                         __u32 *interface)
{
    uint64_t number;
    char *zone = strchr(address, '%');
    if (zone) {
        *zone = '\0';
        *interface = if_nametoindex(zone + 1);
    }
    const uint8_t family = strchr(address, ':') ? AF_INET6 : AF_INET;
    if (inet_pton(family, address, host) != 1 || !text_number(port, UINT16_MAX, &number))
        return AF_UNSPEC;
    *service = htons((uint16_t)number);
    return family;
}

static bool parse_ends(const char *ends, struct inet_diag_req_v2 *query)
{
    char client[64], client_port[8], server[64], server_port[8];
    struct inet_diag_sockid *id = &query->id;
    if (sscanf(ends, "%63s %7s %63s %7s", client, client_port, server, server_port) != 4)
        return false;
    query->sdiag_family =
        parse_end(client, client_port, id->idiag_dst, &id->idiag_dport, &id->idiag_if);
    return query->sdiag_family != AF_UNSPEC &&
           query->sdiag_family ==
               parse_end(server, server_port, id->idiag_src, &id->idiag_sport, &id->idiag_if);
}

Connection *connection_find(const char *ends)
{
    struct inet_diag_req_v2 query = {.sdiag_protocol = IPPROTO_TCP,
                                     .idiag_ext = 1 << (INET_DIAG_INFO - 1),
                                     .id.idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}};
    if (!parse_ends(ends, &query))
        return NULL;
    Connection *connection = xcalloc(1, sizeof *connection);
    connection->query = query;
    connection->socket =
        socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_SOCK_DIAG);
    if (connection_read(connection, &(Traffic){0}))
        return connection;
    connection_free(connection);
    return NULL;
}

void connection_free(Connection *connection)
{
    if (connection && connection->socket >= 0)
        close(connection->socket);
    free(connection);
}

bool connection_is_loopback(const Connection *connection)
{
    const struct inet_diag_sockid *id = &connection->query.id;
    return memcmp(id->idiag_src, id->idiag_dst, sizeof id->idiag_src) == 0 ||
           (connection->query.sdiag_family == AF_INET &&
            ntohl(id->idiag_dst[0]) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET);
}

/* A kernel may know more of the structure than our headers do, or less. */
static bool find_info(const char *attributes, size_t size, struct tcp_info *info)
{
    const size_t needed = offsetof(struct tcp_info, tcpi_min_rtt) + sizeof info->tcpi_min_rtt;
    struct rtattr attribute;
    for (size_t at = 0; at + sizeof attribute + needed <= size;
         at += RTA_ALIGN(attribute.rta_len)) {
        memcpy(&attribute, attributes + at, sizeof attribute);
        if (attribute.rta_len < sizeof attribute)
            return false;
        if (attribute.rta_type == INET_DIAG_INFO) {
            memcpy(info, attributes + at + sizeof attribute, needed);
            return attribute.rta_len >= sizeof attribute + needed;
        }
    }
    return false;
}

bool connection_read(Connection *connection, Traffic *traffic)
{
    const struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 query;
    } request = {{sizeof request, SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST}, connection->query};
    struct {
        struct nlmsghdr header;
        struct inet_diag_msg socket;
        char attributes[REPLY_SIZE];
    } reply;
    const ssize_t fixed = sizeof reply - sizeof reply.attributes;
    /* The kernel answers within the call that asks. */
    if (send(connection->socket, &request, sizeof request, 0) < 0)
        return false;
    const ssize_t size = recv(connection->socket, &reply, sizeof reply, 0);
    struct tcp_info info;
    if (size < fixed || reply.header.nlmsg_type != SOCK_DIAG_BY_FAMILY ||
        reply.socket.idiag_state != STATE_ESTABLISHED ||
        !find_info(reply.attributes, (size_t)(size - fixed), &info))
        return false;
    *traffic = (Traffic){.written = info.tcpi_bytes_acked + reply.socket.idiag_wqueue,
                         .acknowledged = info.tcpi_bytes_acked,
                         .least_trip = info.tcpi_min_rtt / 1e6,
                         .since_acknowledgement = info.tcpi_last_ack_recv / 1e3,
                         .since_input = info.tcpi_last_data_recv / 1e3};
    return true;
}

#else

Connection *connection_find(const char *ends)
{
    (void)ends;
    return NULL;
}

void connection_free(Connection *connection)
{
    free(connection);
}

bool connection_is_loopback(const Connection *connection)
{
    (void)connection;
    return false;
}

bool connection_read(Connection *connection, Traffic *traffic)
{
    (void)connection, (void)traffic;
    return false;
}

#endif
