import java.net.URI;
import java.net.http.*;

/** `Post.java URL` posts "hi", and prints the answer. */
class Post {
    public static void main(String[] arguments) throws Exception {
        var body = HttpRequest.BodyPublishers.ofString("hi");
        var request = HttpRequest.newBuilder(URI.create(arguments[0])).POST(body).build();
        var response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        System.out.print(response.body());
    }
}
