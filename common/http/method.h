/* The HTTP methods that our client sends and our server accepts. */
#pragma once

typedef enum HttpMethod { HTTP_GET, HTTP_POST, HTTP_PATCH, HTTP_DELETE } HttpMethod;
