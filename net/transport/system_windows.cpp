#include "net/transport/system.hpp"

// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <mswsock.h>
// clang-format on

#include <algorithm>
#include <bit>
#include <cstring>

namespace cardhall::net {
namespace {

SOCKET winsock(std::intptr_t socket) {
    return static_cast<SOCKET>(socket);
}

sockaddr_in socket_address(Endpoint endpoint) {
    return {.sin_family = AF_INET,
            .sin_port = htons(endpoint.port),
            .sin_addr = std::bit_cast<in_addr>(endpoint.ip)};
}

bool never_wait(SOCKET socket) {
    u_long on = 1;
    return ioctlsocket(socket, static_cast<long>(FIONBIO), &on) == 0;
}

/// What `WSASendMsg` and `WSARecvMsg` take: a datagram, its other end, and its adapter.
struct DatagramParts {
    explicit DatagramParts(std::string& bytes)
        : body{static_cast<ULONG>(bytes.size()), bytes.data()} {}
    DatagramParts(const DatagramParts&) = delete;
    DatagramParts& operator=(const DatagramParts&) = delete;

    sockaddr_in peer{};
    WSABUF body;
    struct {
        WSACMSGHDR about;
        IN_PKTINFO way;
    } note{};
    WSAMSG header{.name = reinterpret_cast<sockaddr*>(&peer),
                  .namelen = sizeof peer,
                  .lpBuffers = &body,
                  .dwBufferCount = 1,
                  .Control = {sizeof note, reinterpret_cast<char*>(&note)}};
};

/// The rows of one of the system's tables, which may grow while it is asked for its size.
template <class Row, class Table>
std::vector<Row> rows_of(DWORD (*read)(Table*, ULONG*, BOOL)) {
    std::vector<DWORD> words(1024);
    for (int tries = 0; tries < 4; ++tries) {
        auto size = static_cast<ULONG>(words.size() * sizeof(DWORD));
        auto* table = reinterpret_cast<Table*>(words.data());
        if (read(table, &size, FALSE) == NO_ERROR) {
            std::vector<Row> rows(table->dwNumEntries);
            std::memcpy(rows.data(), words.data() + 1, rows.size() * sizeof(Row));
            return rows;
        }
        words.resize(size / sizeof(DWORD) + 1024);
    }
    return {};
}

/// Windows gives no place for a handler's own data.
HANDLE stop_event() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

BOOL WINAPI note_stop(DWORD kind) {
    SetEvent(stop_event());
    // When the console is closed, the program is ended as soon as this returns.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

/// A socket on loopback that is connected to itself.
std::intptr_t open_bell() {
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
    const SOCKET bell = socket(AF_INET, SOCK_DGRAM, 0);
    auto address = std::bit_cast<sockaddr>(socket_address({own_machine, 0}));
    int size = sizeof address;
    // If one of these fails, each sleep merely lasts its full, short, time.
    if (never_wait(bell) && bind(bell, &address, size) == 0 &&
        getsockname(bell, &address, &size) == 0)
        static_cast<void>(connect(bell, &address, size));
    return system_socket(bell);
}

}  // namespace

Waker::Waker() : bell_(open_bell()) {}

Waker::~Waker() {
    closesocket(winsock(bell_));
    WSACleanup();
}

void Waker::wake() const {
    send(winsock(bell_), "!", 1, 0);
}

void Waker::sleep(std::span<const std::intptr_t> sockets, std::chrono::milliseconds longest) const {
    std::vector<WSAPOLLFD> watched{{winsock(bell_), POLLRDNORM}};
    for (const std::intptr_t socket : sockets) watched.push_back({winsock(socket), POLLRDNORM});
    const auto wait = static_cast<int>(longest.count());
    if (WSAPoll(watched.data(), static_cast<ULONG>(watched.size()), wait) < 0)
        Sleep(static_cast<DWORD>(wait));
    char ring = 0;
    while (watched[0].revents != 0 && recv(winsock(bell_), &ring, 1, 0) > 0) continue;
}

StopSignals::StopSignals() {
    SetConsoleCtrlHandler(note_stop, TRUE);
}

StopSignals::~StopSignals() {
    SetConsoleCtrlHandler(note_stop, FALSE);
}

bool StopSignals::arrive_within(std::chrono::milliseconds longest) {
    return WaitForSingleObject(stop_event(), static_cast<DWORD>(longest.count())) == WAIT_OBJECT_0;
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::error_code last_socket_error() {
    const int code = WSAGetLastError();
    // Access is denied to a port that another program has to itself.
    if (code == WSAEADDRINUSE || code == WSAEACCES)
        return make_error_code(std::errc::address_in_use);
    if (code == WSAEADDRNOTAVAIL) return make_error_code(std::errc::address_not_available);
    return {code, std::system_category()};
}

std::vector<Adapter> system_adapters() {
    constexpr unsigned is_down = 0x48;  // MIB_IPADDR_DISCONNECTED or MIB_IPADDR_DELETED
    std::vector<Adapter> adapters;
    for (const MIB_IPADDRROW& row : rows_of<MIB_IPADDRROW>(GetIpAddrTable)) {
        const auto address = std::bit_cast<Ip>(row.dwAddr);
        if (row.dwAddr == 0 || (row.wType & is_down) != 0) continue;
        adapters.push_back({address, std::bit_cast<Ip>(row.dwMask), static_cast<int>(row.dwIndex),
                            address.bytes[0] == own_machine.bytes[0]});
    }
    return adapters;
}

std::vector<Ip> known_neighbours() {
    std::vector<Ip> neighbours;
    for (const MIB_IPNETROW& row : rows_of<MIB_IPNETROW>(GetIpNetTable)) {
        if (row.dwType == MIB_IPNET_TYPE_DYNAMIC)
            neighbours.push_back(std::bit_cast<Ip>(row.dwAddr));
    }
    return neighbours;
}

// Windows binds no broadcast address. What comes in by another adapter is left unanswered.
Ip address_for_broadcasts(const Adapter&) {
    return {};
}

bool report_adapters(std::intptr_t socket) {
    const DWORD on = 1;
    return never_wait(winsock(socket)) &&
           setsockopt(winsock(socket), IPPROTO_IP, IP_PKTINFO, reinterpret_cast<const char*>(&on),
                      sizeof on) == 0;
}

std::optional<Datagram> receive_datagram(std::intptr_t socket, std::size_t most) {
    GUID wanted = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG receive = nullptr;
    DWORD size = 0;
    if (WSAIoctl(winsock(socket), SIO_GET_EXTENSION_FUNCTION_POINTER, &wanted, sizeof wanted,
                 &receive, sizeof receive, &size, nullptr, nullptr) != 0)
        return std::nullopt;
    // Of a datagram that does not fit, Windows does not tell where it came from.
    std::string bytes(65'536, '\0');
    DatagramParts parts(bytes);
    if (receive(winsock(socket), &parts.header, &size, nullptr, nullptr) != 0) return std::nullopt;
    const auto to = std::bit_cast<Ip>(parts.note.way.ipi_addr);
    const bool is_own = std::ranges::any_of(system_adapters(), [&](const Adapter& adapter) {
        return adapter.address == to ||
               (adapter.is_loopback && adapter.reaches(to) && to != adapter.broadcast());
    });
    return Datagram{{std::bit_cast<Ip>(parts.peer.sin_addr), ntohs(parts.peer.sin_port)},
                    static_cast<int>(parts.note.way.ipi_ifindex),
                    bytes.substr(0, std::min<std::size_t>(size, most)),
                    is_own ? std::optional(to) : std::nullopt};
}

void send_datagram(std::intptr_t socket, const Adapter& from, Endpoint to, std::string bytes) {
    DatagramParts parts(bytes);
    parts.peer = socket_address(to);
    parts.note = {{sizeof parts.note, IPPROTO_IP, IP_PKTINFO},
                  {std::bit_cast<in_addr>(from.address), static_cast<UINT>(from.index)}};
    DWORD sent = 0;
    WSASendMsg(winsock(socket), &parts.header, 0, &sent, nullptr, nullptr);
}

}  // namespace cardhall::net
