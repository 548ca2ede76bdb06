"""What `serve` and `web` print once they listen."""

from bot.dashboard.site import one_time_link
from workers.service import Service


def needs_setting_up(service: Service) -> bool:
    credentials = service.credentials()
    return not (credentials.reach_github and credentials.webhook_secret)


def welcome(service: Service, url: str) -> str:
    listening = f"Listening on {url}; webhooks go to {url}/webhook"
    if needs_setting_up(service):
        return (
            "To answer real issues, open this link. It works once, within an hour:\n"
            f"  {one_time_link(service, url)}\n\n"
            "Or set these in the environment or in .env, and start again:\n"
            "  KNOWNFAIL_GITHUB_TOKEN    a token with the permissions in docs/guides/setup.md\n"
            "  KNOWNFAIL_WEBHOOK_SECRET  the secret of a webhook that sends the events listed there\n\n"
            f"{listening}"
        )
    return listening if service.credentials().client_id else f"{listening}\nFor the dashboard, run `knownfail sign-in`."
