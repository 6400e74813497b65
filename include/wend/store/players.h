/* The register of a server's players: which public key has which name. */
#ifndef WEND_STORE_PLAYERS_H
#define WEND_STORE_PLAYERS_H

#include "wend/store/store.h"

enum { PLAYERS_MAX = 10000, NAME_LETTERS_MAX = 16, PUBLIC_KEY_MAX = 4096 };

/* Finds the key, as "TYPE BASE64", in the file that sshd's ExposeAuthInfo writes. */
bool public_key_parse(Span auth_info, Buffer *key);

/* Letters and digits of any script, '-' and '_': safe as the name of a folder. */
bool player_name_check(const char *name, Error *error);

/* Looks a key up. `name` is left empty for a first visit. */
bool players_find(const char *server, const char *key, char name[PLAYER_NAME_SIZE], Error *error);

/* Gives a free name to a key, and puts the key's name in `name`. With a NULL key, it reserves the
 * name for a player whom the administrator has named. */
bool players_enrol(const char *server, const char *key, char name[PLAYER_NAME_SIZE], Error *error);

/* The folder of a player whose name has passed the check. */
Path player_home(const char *server, const char *name);

#endif
